import {readDeckFile} from '../../source/decks/deck-file.js';
import {scratchFile} from '../support/scratch.js';

/** Reads content as a file, with each card as `question|answer|category` and each problem as `line severity`. */
export function read(name, content) {
	const deck = readDeckFile(scratchFile(name, content));
	return {
		deck,
		cards: deck.cards.map(({question, answer, category}) => `${question}|${answer}|${category}`),
		problems: deck.problems.map(({line, severity}) => `${line} ${severity}`),
	};
}
