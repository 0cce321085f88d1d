// The options that a card's author wrote for it, and how they are picked.

import {partition, sortBy} from 'es-toolkit';
import {collapseSpaces, foldLetters} from '../support/text.js';
import type {Card} from './card.js';
import {type Random, seededRandom, shuffled} from './random.js';

const oneOf = (words: string): string => `(?:${words.split(/\s+/).join('|')})`;

const quantifier = oneOf(`all both none neither either any each tod[ao]s ambas ningun[ao] nenhuma? toutes? tous aucune?
	alle beide keine[rs]? tutt[ei] nessun[ao]`);

const theOthers =
	oneOf(`above below these those them others foregoing preceding listed mentioned options? answers? choices?
	statements? correct true anteriores opciones respuestas correctas? alternativas ci-dessus reponses propositions genannten
	antworten oben precedenti risposte`);

/** `All of the above`, `None`, `Todas las anteriores`. */
const namesAll = new RegExp(String.raw`^${quantifier}(?:\W*$|(?: \S+){0,4} ${theOthers}\W*$)`);

/** `Both A and B`, `a, c`, `1 and 3 only`. */
const namesSome =
	/^(?:\p{L}{3,8} ){0,2}\(?[a-h1-9]\)?(?:(?:,? (?:and|n?or|but not|&|\+|y|et?|und) |, ?(?=\(?[a-h])|, )\(?[a-h1-9]\)?)+(?: \p{L}+){0,2}\W*$/u;

const simplified = (option: string): string => foldLetters(option.slice(0, 80)).trim();

/** Such an option means nothing beside other options, or in another place among its own. */
export function refersToOthers(option: string): boolean {
	return namesAll.test(simplified(option)) || namesSome.test(simplified(option));
}

const refersByLetter = (option: string): boolean =>
	namesSome.test(simplified(option)) && /\b[a-h]\b/.test(simplified(option));

const pointsAtOptions = /\bof (?:these|the following)\b|\bthe following \w+ (?:is|are)\b/i;

/** Whether the card was written as a question with options, and would be unfair without them. */
export function needsOptions({options, wrong, question, answer}: Card): boolean {
	return !!options || (wrong.length > 0 && (refersToOthers(answer) || pointsAtOptions.test(question)));
}

export function rightOptionsOf({options, wrong, answer}: Card): readonly string[] {
	return options?.filter(option => !wrong.includes(option)) ?? [answer];
}

export function hasSeveralRight(card: Card): boolean {
	return rightOptionsOf(card).length > 1;
}

/** All the right ones, and no other. */
export function isRightPick(card: Card, picks: readonly string[]): boolean {
	const right = rightOptionsOf(card);
	return picks.length === right.length && right.every(option => picks.includes(option));
}

/** An option that is itself `1` to `4` goes under that number, so that typing the digit can mean only one thing. */
export function withDigitsInPlace(options: readonly string[]): string[] {
	const numbers = options.map((_, index) => String(index + 1));
	const others = options.filter(option => !numbers.includes(option));
	return numbers.map(number => (options.includes(number) ? number : (others.shift() as string)));
}

/** A list of wrong answers doesn't say where the right one stood. It gets a place that is always the same. */
function withAnswerPlaced({id, answer, wrong}: Card): string[] {
	const [referring, plain] = partition([...new Set([...wrong, answer])], refersToOthers);
	if (plain.at(-1) === answer) {
		const random = seededRandom(Number.parseInt(id.slice(0, 7), 16));
		plain.splice(Math.floor(random() * plain.length), 0, plain.pop() as string);
	}
	return [...plain, ...sortBy(referring, [option => Number(!namesSome.test(simplified(option))), String])];
}

/** All the card's own options, if it has any. With `random` they are shuffled, unless one refers to the others. */
export function ownOptionsOf(card: Card, random?: Random): readonly string[] | undefined {
	const options = card.options ?? withAnswerPlaced(card);
	if (options.length < 2) return undefined;
	return random && !options.some(refersToOthers) ? withDigitsInPlace(shuffled(options, random)) : options;
}

const letters = [...'ABCDEFGH'];

/** Numbers, or letters where an option names others by theirs, or where a number could be taken for another option. */
export function labelsOf(options: readonly string[]): string[] {
	const numbers = options.map((_, index) => String(index + 1));
	const hasStrayDigit = options.some((option, index) => numbers.includes(option) && option !== numbers[index]);
	const needsLetters = (hasStrayDigit || options.some(refersByLetter)) && options.length <= letters.length;
	return needsLetters ? letters.slice(0, options.length) : numbers;
}

/** Beside numbered questions, letters are clearer. */
export function labelsOnPaper(options: readonly string[]): string[] {
	const needsNumbers = options.length > letters.length || options.some(option => namesSome.test(simplified(option)));
	return needsNumbers ? labelsOf(options) : letters.slice(0, options.length);
}

/** The option that a key or a word names: by its label, by its text or by its number. */
export function optionNamed(name: string, options: readonly string[]): string | undefined {
	const byLabel = options[labelsOf(options).indexOf(name.toUpperCase())];
	return byLabel ?? (options.includes(name) ? name : /^\d+$/.test(name) ? options[Number(name) - 1] : undefined);
}

/** The options that a line of input picks, as `2` or `1, 3` does. Nothing if it is a typed answer. */
export function picksIn(line: string, card: Card, options: readonly string[]): string[] | undefined {
	const named = (name: string): string | undefined =>
		optionNamed(name, options) ??
		options.find(option => foldLetters(option) === foldLetters(name) && name.length === 1) ??
		// A worksheet has letters where the screen has numbers.
		options[letters.indexOf(name.toUpperCase())];
	const whole = named(line.trim());
	if (whole !== undefined) return [whole];
	if (!hasSeveralRight(card)) return undefined;
	const spaced = /^(?:\d{2,9}|[A-H]{2,8})$/.test(line.trim()) ? [...line.trim()].join() : collapseSpaces(line);
	const names = spaced.split(/[,;|&+]|\band\b|(?<=\b\w) (?=\w\b)/).map(name => name.trim());
	const isNamed = (option: string): boolean =>
		names.some(name => named(name) === option || foldLetters(name) === foldLetters(option));
	const picks = options.filter(isNamed);
	// One of several right options must not pass as the whole answer.
	return picks.length === new Set(names.filter(Boolean)).size ? picks : [line];
}
