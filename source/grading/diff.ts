import {loadLibrary} from '../support/libraries.js';
import {graphemes} from '../support/text.js';

export type DiffPart = {text: string; differs: boolean};

/** Past this many comparisons the texts are simply shown, unmarked. */
const mostComparisons = 250_000;

type Change = {value: string[]; added: boolean; removed: boolean};

/** One of the two texts, from the changes that are in it. */
function partsOf(characters: readonly string[], changes: readonly Change[]): DiffPart[] {
	const parts: DiffPart[] = [];
	let start = 0;
	for (const {value, added, removed} of changes) {
		const text = characters.slice(start, start + value.length).join('');
		const differs = added || removed;
		const last = parts.at(-1);
		if (last?.differs === differs) last.text += text;
		else parts.push({text, differs});
		start += value.length;
	}
	return parts;
}

type Diff = {guess: DiffPart[]; answer: DiffPart[]};

/** Marks the pieces of each text that are outside their longest common subsequence. Pieces are equal if their keys are. */
function diffOf(
	guess: string,
	answer: string,
	split: (text: string) => string[],
	keyOf: (piece: string) => string,
): Diff {
	if (guess.length * answer.length > mostComparisons) {
		return {guess: [{text: guess, differs: false}], answer: [{text: answer, differs: false}]};
	}
	const left = split(guess.normalize('NFC'));
	const right = split(answer.normalize('NFC'));
	const changes = loadLibrary('diff').diffArrays(left.map(keyOf), right.map(keyOf));
	return {
		guess: partsOf(
			left,
			changes.filter(({added}) => !added),
		),
		answer: partsOf(
			right,
			changes.filter(({removed}) => !removed),
		),
	};
}

const leastWordsOfSentence = 4;

/** Letter by letter, or for a sentence word by word. */
export function diff(guess: string, answer: string): Diff {
	if (isSentence(answer)) {
		const words = (text: string): string[] => text.match(/\S+\s*/g) ?? [];
		return diffOf(guess, answer, words, word => word.toLowerCase().replaceAll(/^\p{P}+|[\p{P}\s]+$/gu, ''));
	}
	// Case is marked only when it is all that differs.
	const showsCase = guess.toLowerCase() === answer.toLowerCase();
	return diffOf(guess, answer, graphemes, character => (showsCase ? character : character.toLowerCase()));
}

/** Code is none, as each of its marks counts. */
export function isSentence(text: string): boolean {
	return (
		text.split(' ').length >= leastWordsOfSentence &&
		/^[\p{L}\p{M}\d\s.,;:!?¿¡'’"«»“”-]+$/u.test(text) &&
		!/ -\S/.test(text)
	);
}
