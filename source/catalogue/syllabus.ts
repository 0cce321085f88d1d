import type {Countable} from '../schedule/card-state.js';
import type {Syllabus} from '../schedule/exam/plan.js';
import {sumOf} from '../support/collections.js';
import type {DeckOutline} from './deck-outline.js';
import {firstSightings} from './id-search.js';
import {countableAt, dueDayIn, flags, memoriesIn, type Standing} from './standings.js';

type Deck = {outline: DeckOutline; standing: Standing};

/** What `syllabusOf` gives for all the cards of these decks, without making each card. */
export function syllabusIn(decks: readonly Deck[]): Syllabus<Countable> {
	const isFirst = firstSightings(decks.map(({outline}) => outline));
	const room = sumOf(decks, ({standing}) => standing.marks.length);
	const owners = new Int32Array(room);
	const indexes = new Int32Array(room);
	const dueDays = new Int32Array(room);
	let length = 0;
	decks.forEach(({outline, standing: {marks}}, owner) => {
		for (let index = 0; index < marks.length; index++) {
			if ((marks[index] as number) & flags.suspended || !isFirst(outline, index)) continue;
			owners[length] = owner;
			dueDays[length] = dueDayIn(marks[index] as number);
			indexes[length++] = index;
		}
	});
	const memories = decks.map(({standing}) => memoriesIn(standing));
	return {
		memories: {
			length,
			at: place => memories[owners[place] as number]?.at(indexes[place] as number, dueDays[place] as number),
		},
		cardAt(place) {
			const {outline, standing} = decks[owners[place] as number] as Deck;
			return countableAt(outline, standing, indexes[place] as number);
		},
	};
}
