// An edit distance in which the mistakes people really make are cheap.

const cost = {
	doubled: 0.4,
	swap: 0.6,
	farSwap: 1.4,
	vowel: 0.7,
	soundAlike: 0.7,
	insertion: 1,
	neighbour: 1,
	other: 1.4,
	firstLetter: 0.5,
};

const vowels = 'aeiouy';
const soundAlikes = ['ck', 'cs', 'sz', 'kq', 'cq', 'gj', 'fv', 'mn', 'dt', 'bp', 'xs', 'ct', 'st'];
const keyboard = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** Longer words are not typed by hand, and would only make the comparison slow. */
const longestWord = 60;

function areNeighbours(one: string, other: string): boolean {
	const placeOf = (letter: string): {row: number; column: number} => {
		const row = keyboard.findIndex(keys => keys.includes(letter));
		return {row, column: (keyboard[row]?.indexOf(letter) ?? Number.NaN) + row / 2};
	};
	const a = placeOf(one);
	const b = placeOf(other);
	return Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
}

function changeCost(from: string, to: string): number {
	if (vowels.includes(from) && vowels.includes(to)) return cost.vowel;
	if (soundAlikes.includes(from + to) || soundAlikes.includes(to + from)) return cost.soundAlike;
	return areNeighbours(from, to) ? cost.neighbour : cost.other;
}

function extraLetterCost(word: string, index: number): number {
	const letter = word.charAt(index);
	if (letter === word[index - 1]) return cost.doubled;
	return (vowels.includes(letter) ? cost.vowel : cost.insertion) + (index === 0 ? cost.firstLetter : 0);
}

/** How unlikely it is that someone who meant `word` typed `typed`. Both are lower case. */
export function slipCost(typed: string, word: string): number {
	if (Math.max(typed.length, word.length) > longestWord) return Number.POSITIVE_INFINITY;
	const width = word.length + 1;
	const table = new Float64Array((typed.length + 1) * width);
	const at = (i: number, j: number): number =>
		i < 0 || j < 0 ? Number.POSITIVE_INFINITY : (table[i * width + j] ?? 0);
	for (let i = 0; i <= typed.length; i++) {
		for (let j = i === 0 ? 1 : 0; j <= word.length; j++) {
			const from = typed.charAt(i - 1);
			const to = word.charAt(j - 1);
			const change = from === to ? 0 : changeCost(from, to) + (i === 1 && j === 1 ? cost.firstLetter : 0);
			const isSwap = from === word[j - 2] && to === typed[i - 2];
			// As in hostipal.
			const isFarSwap = from === word[j - 3] && to === typed[i - 3] && typed[i - 2] === word[j - 2];
			table[i * width + j] = Math.min(
				at(i - 1, j - 1) + change,
				at(i - 1, j) + extraLetterCost(typed, i - 1),
				at(i, j - 1) + extraLetterCost(word, j - 1),
				isSwap ? at(i - 2, j - 2) + cost.swap : Number.POSITIVE_INFINITY,
				isFarSwap && i > 3 ? at(i - 3, j - 3) + cost.farSwap : Number.POSITIVE_INFINITY,
			);
		}
	}
	return at(typed.length, word.length);
}

/** A word as it may be spelt by ear: with any vowel for another, and one letter for a doubled one or for its sound-alikes. */
function soundOf(word: string): string {
	return word
		.replaceAll('ph', 'f')
		.replaceAll(/[ckqszx]/g, 'c')
		.replaceAll(/[aeiouy]/g, 'a')
		.replaceAll(/(.)\1+/g, '$1');
}

/** The fewest letters added, dropped, changed or swapped that turn one text into the other. */
function editsBetween(one: string, other: string): number {
	const rows = [Array.from({length: other.length + 1}, (_, j) => j)];
	const at = (i: number, j: number): number => rows[i]?.[j] ?? Number.POSITIVE_INFINITY;
	for (let i = 1; i <= one.length; i++) {
		const row = [i];
		rows.push(row);
		for (let j = 1; j <= other.length; j++) {
			const isSwap = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
			const change = at(i - 1, j - 1) + Number(one[i - 1] !== other[j - 1]);
			row.push(Math.min(change, at(i - 1, j) + 1, at(i, j - 1) + 1, isSwap ? at(i - 2, j - 2) + 1 : change));
		}
	}
	return at(one.length, other.length);
}

/** How many slips part two words, doubled letters aside, and how many of them change the sound. */
export function slipsBetween(typed: string, word: string): {count: number; ofSound: number} {
	const undoubled = (text: string): string => text.replaceAll('ph', 'f').replaceAll(/(.)\1+/g, '$1');
	const count = Math.min(editsBetween(typed, word), editsBetween(undoubled(typed), undoubled(word)));
	return {count, ofSound: Math.min(count, editsBetween(soundOf(typed), soundOf(word)))};
}

/** The most that a slip may cost between these two words. */
export function slipBudget(typed: string, word: string): number {
	// The margin keeps a sum such as 0.7 + 0.7 inside a budget of 1.4.
	return Math.min(3, 0.4 + 0.25 * Math.max(typed.length, word.length)) + 1e-9;
}

/** How far past its budget a slip may go and still be close. */
export const nearMargin = 1;

export function isNear(typed: string, word: string): boolean {
	return slipCost(typed, word) <= slipBudget(typed, word) + nearMargin;
}

/** What differs, once all that the two share at each end is taken off. */
export function differenceOf(typed: string, word: string): {extra: string; missing: string} {
	let start = 0;
	let end = 0;
	const shortest = Math.min(typed.length, word.length);
	while (start < shortest && typed[start] === word[start]) start++;
	while (end < shortest - start && typed.at(-1 - end) === word.at(-1 - end)) end++;
	return {extra: typed.slice(start, typed.length - end), missing: word.slice(start, word.length - end)};
}
