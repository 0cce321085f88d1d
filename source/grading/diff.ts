import {graphemes} from '../support/text.js';

export type DiffPart = {text: string; differs: boolean};

/** Past this many comparisons the texts are simply shown, unmarked. */
const mostComparisons = 250_000;

function toParts(characters: readonly string[], shared: ReadonlySet<number>): DiffPart[] {
	const parts: DiffPart[] = [];
	for (const [index, text] of characters.entries()) {
		const differs = !shared.has(index);
		const last = parts.at(-1);
		if (last?.differs === differs) last.text += text;
		else parts.push({text, differs});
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
	const isSame = (i: number, j: number): boolean =>
		showsCase ? left[i] === right[j] : left[i]?.toLowerCase() === right[j]?.toLowerCase();

	const width = right.length + 1;
	const lengths = new Uint16Array((left.length + 1) * width);
	const at = (i: number, j: number): number => lengths[i * width + j] ?? 0;
	for (let i = left.length - 1; i >= 0; i--) {
		for (let j = right.length - 1; j >= 0; j--) {
			lengths[i * width + j] = isSame(i, j) ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
		}
	}

	const sharedLeft = new Set<number>();
	const sharedRight = new Set<number>();
	for (let i = 0, j = 0; i < left.length && j < right.length; ) {
		if (isSame(i, j)) {
			sharedLeft.add(i++);
			sharedRight.add(j++);
		} else if (at(i + 1, j) >= at(i, j + 1)) i++;
		else j++;
	}
	return {guess: toParts(left, sharedLeft), answer: toParts(right, sharedRight)};
}
