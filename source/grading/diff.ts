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

/** Marks the characters of each text that are outside their longest common subsequence. */
export function diff(guess: string, answer: string): {guess: DiffPart[]; answer: DiffPart[]} {
	if (guess.length * answer.length > mostComparisons) {
		return {guess: [{text: guess, differs: false}], answer: [{text: answer, differs: false}]};
	}
	const left = graphemes(guess.normalize('NFC'));
	const right = graphemes(answer.normalize('NFC'));
	// Case is marked only when it is all that differs.
	const showsCase = guess.toLowerCase() === answer.toLowerCase();
	const compared = (characters: string[]): string[] =>
		showsCase ? characters : characters.map(one => one.toLowerCase());
	const changes = loadLibrary('diff').diffArrays(compared(left), compared(right));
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
