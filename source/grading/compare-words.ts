import {foldLetters} from '../support/text.js';
import {areRegionalSpellings} from './regional-spelling.js';
import {slipBudget, slipCost} from './slip-cost.js';
import type {Token} from './tokens.js';
import type {Outcome} from './verdict.js';
import {lookUp} from './word-list.js';

const romanNumeral = /^(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;

/** A name that the word list lacks gets a smaller budget, as the list can't tell a slip in it from another name. */
const unlistedNameShare = 0.65;

function withoutMarks(text: string): string {
	return text.normalize('NFD').replaceAll(/\p{M}/gu, '');
}

function isCapitalised(word: Token): boolean {
	return word.written.charAt(0) !== word.written.charAt(0).toLowerCase() || /^\w'[A-Z]/.test(word.written);
}

function isAbbreviation({text, written}: Token): boolean {
	const isAcronym = /^[A-Z]{2,}s?$/.test(written) && (text.length <= 3 || !lookUp(text));
	const isFormula = /^(?:[A-Z][a-z]?){2,4}$/.test(written) && /[a-z]/.test(written);
	return isAcronym || isFormula || (romanNumeral.test(text) && (written === written.toUpperCase() || !lookUp(text)));
}

/** Two changes or more, all near the start, make another prefix (endo-, exo-) far more often than a slip. */
function hasOtherPrefix(typed: string, word: string, cost: number): boolean {
	return cost > 2 && word.length > 7 && typed.endsWith(word.slice(5));
}

/** The endings by which chemistry tells one compound from the next, most of which the list lacks. */
const chemicalEnding =
	/(?:[aey]ne|(?<=an)[oa]l|(?<=l|t|cr)[oa]se|(?<=sulf|sulph|phosph|chlor|brom|iod|nitr)(?:ide|ite|ate))$/;

function isOtherCompound(typed: string, word: string): boolean {
	const [one, other] = [typed, word].map(text => text.search(chemicalEnding));
	return one === other && (one ?? 0) > 2 && typed.slice(0, one) === word.slice(0, other);
}

/** The list leaves out possessives and contractions, so those are looked up by their stem. */
export function isListed(word: Token): boolean {
	return !!(lookUp(word.text) ?? lookUp(word.written.toLowerCase().replace(/(?:n't|'\w{1,2})$/, '')));
}

/** Judges one typed word against one of the answer. With `lettersCount` no change of a letter is forgiven. */
export function compareWords(typed: Token, word: Token, lettersCount: () => boolean): Outcome {
	if (typed.text === word.text) return 'right';
	if (typed.kind !== 'word' || word.kind !== 'word') return 'wrong';
	const [bareTyped, bareWord] = [foldLetters(typed.text), foldLetters(word.text)];
	const isLatin = /^[a-z]+$/.test(bareTyped + bareWord);
	if (bareTyped === bareWord) {
		const accented = word.text === bareWord ? typed : word;
		return isLatin && (isCapitalised(word) || isListed(accented)) && !lettersCount() ? 'right' : 'close';
	}
	if (!isLatin && withoutMarks(typed.text) === withoutMarks(word.text)) return 'close';
	if (areRegionalSpellings(typed.text, word.text) && !lettersCount()) return 'right';

	const cost = slipCost(bareTyped, bareWord);
	const budget = slipBudget(bareTyped, bareWord);
	if (cost > budget + 1 || (isLatin && bareWord.length < 3) || word.text.length < 2) return 'wrong';
	if (!isLatin || isAbbreviation(word) || isListed(typed) || lettersCount()) return 'close';
	// Nobody types an accent by accident, so this is a form of a word in another language, as comió is of come.
	if (typed.text !== bareTyped && word.text === bareWord && !isCapitalised(word)) return 'close';
	if (hasOtherPrefix(bareTyped, bareWord, cost) || isOtherCompound(bareTyped, bareWord)) return 'close';
	if (isListed(word)) return cost <= budget ? 'slip' : 'close';
	return isCapitalised(word) && cost <= budget * unlistedNameShare ? 'slip' : 'close';
}
