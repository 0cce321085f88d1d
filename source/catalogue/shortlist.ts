import type {ReviewDay} from '../schedule/card-state.js';
import {allIndexesIn, type DeckOutline} from './deck-outline.js';
import {indexesOf} from './id-search.js';
import {dueDayIn, flags, memoriesIn, needsWholeStates, type Standing} from './standings.js';

/**
 * The indexes of a deck's cards for which `planReview` gives the same queue as for all of them. No two are equal.
 * An exam's reviews come from its syllabus instead.
 */
export function shortlist(outline: DeckOutline, standing: Standing, {day, reviewed}: ReviewDay): number[] {
	const {families, file} = outline;
	const twins = new Set(outline.twins);
	if (needsWholeStates(standing, day)) return allIndexesIn(outline).filter(index => !twins.has(index));
	const {marks} = standing;
	const memories = (file.study.exam?.day ?? 0) >= day ? memoriesIn(standing) : undefined;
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
			if (memories ? memories.at(index, dueDayIn(mark))?.lastDay === day : dueDayIn(mark) <= day) chosen.add(index);
			continue;
		}
		const sibling = begun.get(families[index]);
		if (sibling !== undefined) chosen.add(sibling).add(index);
		else if (memories || mark & flags.missed || notes.add(families[index] ?? index).size <= notesWanted)
			chosen.add(index);
	}
	return [...chosen].filter(index => index < marks.length && !twins.has(index)).sort((one, other) => one - other);
}
