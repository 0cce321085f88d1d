// No grader can judge an explanation. The words that it shares with the answer only help the learner to compare the two.

import {loadLibrary} from '../support/libraries.js';
import {foldLetters} from '../support/text.js';

const commonWords = new Set(
	`about after all also and any are because been before being between both but can could did does each for from had has have
	her his how into its may more most much not one only other our out over should some such than that the their them then
	there these they this those through under very was were what when where which while who why will with would you your`.split(
		/\s+/,
	),
);

/** The text in pieces, of which every second is a word. */
export function splitAtWords(text: string): string[] {
	return text.split(/([\p{L}\p{M}\p{N}]+)/u);
}

/** The same for the forms of a word. Nothing for one that says too little. */
export function stemOf(word: string): string | undefined {
	const folded = foldLetters(word);
	const isTelling = (folded.length > 2 || /\d|\p{Lu}{2}/u.test(word)) && !commonWords.has(folded);
	return isTelling ? loadLibrary('stemmer').stemmer(folded) : undefined;
}

export function stemsIn(text: string): string[] {
	return splitAtWords(text).flatMap((piece, index) => (index % 2 === 1 && stemOf(piece)) || []);
}

/** Those of the question are left out, as anyone would repeat them. */
export function sharedStems(guess: string, answer: string, question: string): string[] {
	const typed = new Set(stemsIn(guess));
	const given = new Set(stemsIn(question));
	return [...new Set(stemsIn(answer))].filter(stem => typed.has(stem) && !given.has(stem));
}
