import type {ReviewDay} from '../schedule/card-state.js';
import {allIndexesIn, type DeckOutline, indexesOf} from './deck-outline.js';
import {dueDayIn, flags, needsWholeStates, type Standing} from './standings.js';

/** The indexes of a deck's cards for which `planReview` gives the same queue as for all of them. No two are equal. */
export function shortlist(outline: DeckOutline, standing: Standing, {day, reviewed}: ReviewDay): number[] {
	const {families, file} = outline;
	const twins = new Set(outline.twins);
	if (needsWholeStates(outline, standing, day)) return allIndexesIn(outline).filter(index => !twins.has(index));
	const {marks} = standing;
	// The first card that was seen shows that the deck has been played.
	const chosen = new Set([
		Math.max(
			0,
			marks.findIndex(mark => mark & flags.seen),
		),
	]);
	const reviewedIds = new Set(reviewed.map(({id}) => id));
	for (const index of indexesOf(outline, reviewedIds)) chosen.add(index);
	const begun = new Map<string | undefined, number>();
	for (const index in families) if ((marks[index] ?? 0) & flags.scheduled) begun.set(families[index], Number(index));
	// A card that was reviewed today, either way round, can keep a note back.
	const notesWanted =
		file.study.newPerDay.count + chosen.size + indexesOf(outline, reviewedIds, true).length + twins.size;
	const notes = new Set<unknown>();
	for (let index = 0; index < marks.length; index++) {
		const mark = marks[index] as number;
		if (mark & flags.suspended) continue;
		if (mark & flags.scheduled) {
			if (dueDayIn(mark) <= day) chosen.add(index);
			continue;
		}
		const sibling = begun.get(families[index]);
		if (sibling !== undefined) chosen.add(sibling).add(index);
		else if (mark & flags.missed || notes.add(families[index] ?? index).size <= notesWanted) chosen.add(index);
	}
	return [...chosen].filter(index => index < marks.length && !twins.has(index)).sort((one, other) => one - other);
}
