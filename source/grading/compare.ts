import {maxBy} from '../support/collections.js';
import {collapseSpaces, foldLetters} from '../support/text.js';
import {compareWords, isListed} from './compare-words.js';
import {withNumerals} from './number-words.js';
import {joinTokens, type Token, tidy, tokenize} from './tokens.js';
import {nearness, type Outcome} from './verdict.js';

export type Comparison = {outcome: Outcome; isPartial?: boolean};

/** After these, `A` is a note, a blood group or a variable. */
const afterLetterA = /^(?:major|minor|sharp|flat|positive|negative|and|or|plus|minus|times|squared|cubed)$/;

function withoutArticle(tokens: readonly Token[], text: string): readonly Token[] {
	const [first, next] = tokens;
	if (!first || !next || next.kind === 'symbol' || !/^\W?(?:the|an?) /i.test(text)) return tokens;
	if (first.text === 'the') return tokens.slice(1);
	if (afterLetterA.test(next.text) && tokens.length <= 3) return tokens;
	// `A` also names a letter (A B C), and is a word in other languages (a veces).
	const isEnglish = next.text.length > 1 && (next.kind === 'number' || next.written !== next.text || isListed(next));
	return isEnglish ? tokens.slice(1) : tokens;
}

function mergeWords(tokens: readonly Token[], start: number, target: Token): [Token, number] | undefined {
	const wanted = foldLetters(target.text);
	const merged: Token = {kind: 'word', text: '', written: ''};
	for (let index = start; tokens[index]?.kind === 'word' && merged.text.length < wanted.length; index++) {
		merged.text += tokens[index]?.text;
		merged.written += tokens[index]?.written;
		if (index > start && foldLetters(merged.text) === wanted) return [merged, index + 1];
	}
	return undefined;
}

/** The worst outcome among the words, taken in order. Words that were run together or split still pair up. */
function compareInOrder(typed: readonly Token[], answer: readonly Token[], lettersCount: () => boolean): Outcome {
	let worst: Outcome = 'right';
	let [i, j] = [0, 0];
	while (worst !== 'wrong' && (i < typed.length || j < answer.length)) {
		const [one, other] = [typed[i], answer[j]];
		if (!one || !other) return 'wrong';
		const [typedWord, nextTyped] = mergeWords(typed, i, other) ?? [one, i + 1];
		const [answerWord, nextAnswer] = mergeWords(answer, j, one) ?? [other, j + 1];
		const outcome = compareWords(typedWord, answerWord, lettersCount);
		if (nearness[outcome] < nearness[worst]) worst = outcome;
		[i, j] = [nextTyped, nextAnswer];
	}
	return worst;
}

function isWithin(part: readonly Token[], whole: readonly Token[]): boolean {
	const texts = new Set(whole.map(token => token.text));
	const isTelling = (token: Token): boolean => token.text.length > 2 && !/^(?:the|and|for)$/.test(token.text);
	return part.some(isTelling) && part.every(token => texts.has(token.text));
}

/** A guess that doesn't match word for word is still close when it has too few or too many of the right words. */
function compareLoosely(typed: readonly Token[], answer: readonly Token[]): Comparison {
	if (isWithin(typed, answer)) return {outcome: 'close', isPartial: typed.length < answer.length};
	return {outcome: isWithin(answer, typed) && typed.length <= answer.length + 2 ? 'close' : 'wrong'};
}

export function compareFairly(guess: string, answer: string, lettersCount: () => boolean): Comparison {
	const [guessText, answerText] = [tidy(guess), tidy(answer)];
	const [typed, expected] = [tokenize(guessText), tokenize(answerText)];
	if (typed.length === 0) return {outcome: 'wrong'};
	if (joinTokens(typed) === joinTokens(expected)) return {outcome: 'right'};

	const [bareTyped, bareExpected] = [withoutArticle(typed, guessText), withoutArticle(expected, answerText)];
	const readings = [
		[bareTyped, bareExpected],
		[withNumerals(bareTyped), withNumerals(bareExpected)],
		[typed, expected],
	] as const;
	if (readings.some(([one, other]) => joinTokens(one) === joinTokens(other))) return {outcome: 'right'};
	const outcomes = readings.map(([one, other]) => compareInOrder(one, other, lettersCount));
	const outcome = maxBy(outcomes, outcome => nearness[outcome]) ?? 'wrong';
	return outcome === 'wrong' ? compareLoosely(bareTyped, bareExpected) : {outcome};
}

/** What `fair` would forgive is close under the other policies. */
function closeAtBest(guess: string, answer: string): Comparison {
	const fair = compareFairly(guess, answer, () => true);
	return fair.outcome === 'wrong' ? fair : {...fair, outcome: 'close'};
}

export function compareStrictly(guess: string, answer: string): Comparison {
	const [typed, expected] = [guess, answer].map(text => joinTokens(tokenize(tidy(text), true)));
	return typed !== '' && typed === expected ? {outcome: 'right'} : closeAtBest(guess, answer);
}

export function compareExactly(guess: string, answer: string): Comparison {
	// An answer of several lines has to be typed on one.
	const prepare = answer.includes('\n') ? collapseSpaces : (text: string): string => text.trim();
	const [typed, expected] = [guess, answer].map(text => prepare(text).normalize('NFC'));
	return typed === expected ? {outcome: 'right'} : closeAtBest(guess, answer);
}
