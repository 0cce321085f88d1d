import {gapsBetween} from '../content/gaps.js';
import {parse, parseGapped} from '../content/parse.js';
import {gapMark, hasMedia, type Parts, textOf, wholly} from '../content/parts.js';
import type {Policy} from '../grading/verdict.js';
import {graphemes} from '../support/text.js';

/** The settings of a deck that decide how its cards are asked and graded. */
export type CardRules = {readonly grading?: Policy; readonly flip?: boolean; readonly anyPart?: boolean};

export type CardDetails = {
	/** Other accepted answers. */
	readonly also?: readonly string[];
	/** Distractors for multiple choice. */
	readonly wrong?: readonly string[];
	readonly hint?: string;
	/** Shown with the verdict. */
	readonly note?: string;
	readonly rules?: CardRules;
};

const longestTypedAnswer = 40;

export class Card {
	readonly question: string;
	readonly answer: string;
	readonly category: string;
	readonly #details: CardDetails;
	#front: Parts | undefined;
	#back: Parts | undefined;

	constructor(question: string, answer: string, category: string, details: CardDetails = {}) {
		this.question = question;
		this.answer = answer;
		this.category = category;
		this.#details = details;
	}

	/** The question as parts. */
	get front(): Parts {
		if (this.#front) return this.#front;
		const gapped = gapsBetween(this.question, this.answer);
		this.#front = gapped ? parseGapped(gapped) : parse(this.question);
		return this.#front;
	}

	/** The answer as parts. */
	get back(): Parts {
		this.#back ??= parse(this.answer);
		return this.#back;
	}

	get also(): readonly string[] {
		return this.#details.also ?? [];
	}

	get wrong(): readonly string[] {
		return this.#details.wrong ?? [];
	}

	get hint(): string | undefined {
		return this.#details.hint;
	}

	get note(): string | undefined {
		return this.#details.note;
	}

	get rules(): CardRules {
		return this.#details.rules ?? {};
	}
}

export function isCloze(card: Pick<Card, 'question'>): boolean {
	return card.question.includes(gapMark);
}

/** The card asked the other way round. A cloze card has no other way. */
export function reverseCard(card: Card): Card {
	if (isCloze(card)) return card;
	return new Card(card.answer, card.question, card.category, {note: card.note, rules: card.rules});
}

export function withAlternatives(card: Card, alternatives: readonly string[]): Card {
	const {wrong, hint, note, rules} = card;
	return new Card(card.question, card.answer, card.category, {
		also: [...card.also, ...alternatives],
		wrong,
		hint,
		note,
		rules,
	});
}

/** Whether the learner reveals the answer and judges it, as it is too much to type. */
export function isFlipCard(card: Card): boolean {
	const answer = textOf(card.back);
	if (card.rules.flip || answer.includes('\n') || hasMedia(card.back)) return true;
	// A long command is still worth typing, where a sentence of that length is not.
	const isCode = card.rules.grading === 'exact' || wholly('code', card.back) !== undefined;
	return answer.replace(/ \([^()]*\)$/, '').length > longestTypedAnswer * (isCode ? 2 : 1);
}

/** The card's own hint, else the first letter of each word of its answer. */
export function hintFor(card: Card): string {
	if (card.hint) return card.hint;
	const words = textOf(card.back).split(/\s+/, 12).map(graphemes);
	const isOneLetter = words.length === 1 && words[0]?.length === 1;
	return isOneLetter ? '_' : words.map(([first, ...rest]) => first + '_'.repeat(rest.length)).join(' ');
}
