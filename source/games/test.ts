import {uniqBy} from 'es-toolkit';
import type {Card} from '../model/card.js';
import type {Prompt} from '../model/game.js';
import {ownOptionsOf} from '../model/options.js';
import {seededRandom} from '../model/random.js';

/**
 * The questions of a test or a worksheet, as they were written. With a `seed`, their options are shuffled.
 * A note that is asked both ways gives one, as each of its cards would give the other away.
 */
export function sheetOf(cards: readonly Card[], seed?: number): Prompt[] {
	const questions = uniqBy(cards, card => (card.origin.note.kind === 'cloze' ? card : card.origin.note));
	return questions.map((card, index) => ({
		card,
		number: index + 1,
		options: ownOptionsOf(card, seed === undefined ? undefined : seededRandom(seed, index + 1)),
	}));
}
