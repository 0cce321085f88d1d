import {foldLetters} from '../support/text.js';
import {compareAccents, compareForeignLetters} from './foreign-words.js';
import {isEnglish} from './languages/index.js';
import type {Language} from './languages/language.js';
import {unknownLanguage} from './languages/language.js';
import {isPlainSpelling} from './plain-keyboard.js';
import {differsInNumberOnly} from './plurals.js';
import {areRegionalSpellings} from './regional-spelling.js';
import {isNear, nearMargin, slipBudget, slipCost, slipsBetween} from './slip-cost.js';
import {contrastsWith, differsBySyllable, isSpecialist, looksTechnical} from './technical-words.js';
import type {Token} from './tokens.js';
import {unitCalled} from './values/units.js';
import type {Comparison} from './verdict.js';
import {retry} from './verdict.js';
import {isListed, lookUp} from './word-list.js';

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

/** What the card and its deck say about an answer. Each is worked out only if it is needed. */
export type Setting = {
	question: string;
	/** Whether a side of the deck is in another language than English, or its language is set. */
	teachesLanguage(): boolean;
	/** Whether it does, and the card asks to translate a word. */
	isVocabulary(): boolean;
	/** Nothing for a card with too little around it to tell. */
	language(): Language | undefined;
	/** In code, one letter makes another name. */
	isCode: boolean;
	/** Whether a word, with just these accents, is in one of the deck's answers. */
	isInDeck(word: string): boolean;
};

/** From this length, a word that the list lacks is taken for a term. */
const shortestTerm = 7;

function isAnagram(one: string, other: string): boolean {
	return [...one].sort().join('') === [...other].sort().join('');
}

/** The word list lacks most terms and names, so it can't tell a slip in one from another that is spelt much like it. */
function mayBeAnother(typed: string, word: Token, isTerm: boolean): boolean {
	const bare = foldLetters(word.text);
	const slips = slipsBetween(typed, bare);
	const hasOtherStart = typed[0] !== bare[0] && typed.slice(0, 2) !== `${bare[1]}${bare[0]}` && slips.ofSound > 0;
	// Terms of one kind end alike, and a word whose ending is garbled is none.
	const looksLikeTerm = looksTechnical(typed) || typed.slice(-2) === bare.slice(-2);
	if (isTerm && !isListed(word)) return looksLikeTerm && (slips.count > 1 || hasOtherStart);
	if (isSpecialist(bare) && looksLikeTerm) return (slips.count > 1 && slips.ofSound > 0) || hasOtherStart;
	if (isSpecialist(typed) || (looksTechnical(bare) && looksTechnical(typed)))
		return slips.ofSound > 1 && !isAnagram(typed, bare);
	return isCapitalised(word) && bare.length < shortestTerm && hasOtherStart && typed.length === bare.length;
}

function compareEnglishLetters(typed: Token, word: Token, isInEnglishDeck: boolean): Comparison {
	const bareTyped = foldLetters(typed.text);
	const bareWord = foldLetters(word.text);
	const cost = slipCost(bareTyped, bareWord);
	const budget = slipBudget(bareTyped, bareWord);
	if (cost > budget + nearMargin || bareWord.length < 3) return {outcome: 'wrong'};
	if (isAbbreviation(word) || isListed(typed) || contrastsWith(bareTyped, bareWord)) return {outcome: 'close'};
	// Nobody types an accent by accident, so this is a form of a word in another language, as comió is of come.
	if (typed.text !== bareTyped && word.text === bareWord && !isCapitalised(word)) return {outcome: 'close'};
	if (hasOtherPrefix(bareTyped, bareWord, cost) || differsBySyllable(bareTyped, bareWord)) return {outcome: 'close'};
	const isTerm =
		looksTechnical(word.text) || (isInEnglishDeck && word.text.length >= shortestTerm && word.text === bareWord);
	const share = isListed(word) || isTerm ? 1 : isCapitalised(word) ? unlistedNameShare : 0;
	if (cost <= budget * share) return mayBeAnother(bareTyped, word, isTerm) ? retry('spelling') : {outcome: 'slip'};
	return bareTyped.at(-1) === bareWord.at(-1) ? retry('spelling') : {outcome: 'close'};
}

/** Names and English words such as naïve are commonly written both with and without their accents. */
function areAccentsOptional(typed: Token, word: Token, bareWord: string): boolean {
	const onlyGuessHasAccents = word.text === bareWord;
	if (onlyGuessHasAccents)
		return isListed(typed) || (isCapitalised(word) && (lookUp(bareWord) !== 'word' || !/[áéíóú]/.test(typed.text)));
	if (isCapitalised(word) || isListed(word)) return true;
	return bareWord.length > 4 && !word.text.includes('ñ') && !!lookUp(bareWord) && /[a-z]$/.test(word.text);
}

/** Judges one typed word against one of the answer. */
export function compareWords(typed: Token, word: Token, setting: Setting): Comparison {
	if (typed.text === word.text) return {outcome: 'right'};
	if (typed.kind !== 'word' || word.kind !== 'word') return {outcome: 'wrong'};
	const bareTyped = foldLetters(typed.text);
	const bareWord = foldLetters(word.text);
	const isPlain = isPlainSpelling(typed.text, word.text);
	const differsInMarks = bareTyped === bareWord || withoutMarks(typed.text) === withoutMarks(word.text);
	if (!setting.isCode && differsInNumberOnly(typed, word, setting.question) && !setting.teachesLanguage()) {
		// Alien and Aliens are two films.
		const mayBeTitle =
			isCapitalised(word) && !unitCalled(word.text) && ![typed, word].some(({text}) => isSpecialist(text));
		return mayBeTitle ? {outcome: 'close', doubt: 'judge'} : {outcome: 'right'};
	}
	// Most wrong answers end here, before the deck has to be looked at.
	if (!isPlain && !differsInMarks && !isNear(bareTyped, bareWord) && !areRegionalSpellings(typed.text, word.text)) {
		return {outcome: 'wrong'};
	}
	if (setting.isCode) return {outcome: 'close'};
	if ((isPlain || bareTyped === bareWord) && setting.isInDeck(typed.text)) return retry('accents');
	if (isPlain) return {outcome: 'right'};

	const language = setting.language();
	const foreign = language && !isEnglish(language) ? language : undefined;
	const isLatin = /^[a-z]+$/.test(bareTyped + bareWord);
	if (bareTyped === bareWord) {
		const isOptional = !foreign && isLatin && areAccentsOptional(typed, word, bareWord);
		return isOptional ? {outcome: 'right'} : compareAccents(typed.text, word.text, foreign);
	}
	if (differsInMarks) return {outcome: 'close'};
	if (foreign || !isLatin) return compareForeignLetters(typed.text, word.text, foreign ?? unknownLanguage);
	return areRegionalSpellings(typed.text, word.text)
		? {outcome: 'right'}
		: compareEnglishLetters(typed, word, !!language);
}
