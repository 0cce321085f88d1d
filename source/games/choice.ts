import {uniqBy} from 'es-toolkit';
import {unmarked} from '../content/parse.js';
import {wholly} from '../content/parts.js';
import {type Grader, isAccepted} from '../grading/verdict.js';
import type {Card} from '../model/card.js';
import type {Game} from '../model/game.js';
import {needsOptions, ownOptionsOf, refersToOthers, withDigitsInPlace} from '../model/options.js';
import {type Random, seededRandom, shuffled} from '../model/random.js';
import {categoryKey} from '../support/category.js';
import {memoize} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, foldLetters} from '../support/text.js';

const mostDistractors = 3;

const opposites = new Map([
	['true', 'false'],
	['false', 'true'],
	['yes', 'no'],
	['no', 'yes'],
]);

const kinds = [/^(?:true|false|yes|no)$/i, /^(?:1\d|20)\d\d$/, /^[-+]?[\d.,/ ]+%?$/, /^\W?\d/, /^.{40}/s, /^\p{Lu}/u];

type Candidate = {answer: string; kind: number; category: string};

function kindOf({answer, back}: Card): number {
	return wholly('code', back) === undefined ? kinds.findIndex(kind => kind.test(answer)) : kinds.length;
}

function toCandidate(card: Card): Candidate {
	return {answer: card.answer, kind: kindOf(card), category: categoryKey(card.category)};
}

function oppositeOf(answer: string): string[] {
	const opposite = opposites.get(answer.toLowerCase());
	if (!opposite) return [];
	if (answer === answer.toUpperCase()) return [opposite.toUpperCase()];
	return [answer === answer.toLowerCase() ? opposite : opposite.charAt(0).toUpperCase() + opposite.slice(1)];
}

/** Other cards' answers, the most believable first. Chance decides between those that are about as good. */
function byLikeness(card: Card, candidates: readonly Candidate[], random: Random): string[] {
	const own = toCandidate(card);
	const likeness = ({answer, kind, category}: Candidate): number =>
		8 * Number(kind === own.kind) +
		4 * Number(category === own.category) +
		Math.min(answer.length, own.answer.length) / Math.max(answer.length, own.answer.length) +
		2 * random();
	return candidates
		.map(candidate => ({answer: candidate.answer, likeness: likeness(candidate)}))
		.sort((one, other) => other.likeness - one.likeness)
		.map(({answer}) => answer);
}

function pickDistractors(card: Card, answers: readonly string[], grader: Grader): string[] {
	const looks = (answer: string): string => foldLetters(collapseSpaces(unmarked(answer)));
	const seen = new Set<string>();
	const picked: string[] = [];
	for (const answer of answers) {
		if (picked.length === mostDistractors) break;
		if (seen.has(looks(answer)) || isAccepted(grader(answer, card).outcome)) continue;
		seen.add(looks(answer));
		picked.push(answer);
	}
	return picked;
}

/** Gives a card's options, which differ with the `stream`. Nothing if no wrong answer can be found for it. */
export type OptionMaker = (card: Card, stream: number) => readonly string[] | undefined;

/** `deckOf` gives the cards whose answers may stand beside a card's own. */
export function optionMaker(deckOf: (card: Card) => readonly Card[], grader: Grader, seed: number): OptionMaker {
	const candidatesIn = memoize((deck: readonly Card[]) =>
		uniqBy(
			deck.filter(({answer}) => !refersToOthers(answer)).map(toCandidate),
			({answer, category}) => `${category}\n${answer}`,
		),
	);
	return (card, stream) => {
		const random = seededRandom(seed, stream);
		if (card.options || (card.wrong.length > 0 && [card.answer, ...card.wrong].some(refersToOthers)))
			return ownOptionsOf(card, random);
		let distractors = pickDistractors(card, [...shuffled(card.wrong, random), ...oppositeOf(card.answer)], grader);
		if (distractors.length === 0) {
			distractors = pickDistractors(card, byLikeness(card, candidatesIn(deckOf(card)), random), grader);
		}
		return distractors.length > 0 ? withDigitsInPlace(shuffled([card.answer, ...distractors], random)) : undefined;
	};
}

/** The same game, in which a card that was written with options is never asked without them. */
export function withOwnOptions<Board>(game: Game<Board>, seed: number): Game<Board> {
	return {
		...game,
		stepAfter(turns) {
			const step = game.stepAfter(turns);
			const {prompt} = step;
			if (!prompt || prompt.options || prompt.isShowing || !needsOptions(prompt.card)) return step;
			return {...step, prompt: {...prompt, options: ownOptionsOf(prompt.card, seededRandom(seed, turns.length + 1))}};
		},
	};
}

/** Multiple choice. */
export function choiceGame(
	cards: readonly Card[],
	deckOf: (card: Card) => readonly Card[],
	grader: Grader,
	seed: number,
): Game<never> {
	const optionsFor = optionMaker(deckOf, grader, seed);
	const optionsAt = memoize((index: number) => optionsFor(cards[index] as Card, index + 1));
	if (!cards.some((_, index) => optionsAt(index))) {
		throw new UserError(
			'Multiple choice needs at least two cards with different answers, or "wrong" answers on a card.',
		);
	}
	return {
		rules: 'Pick the right answer by its number.',
		stepAfter(turns) {
			const card = cards[turns.length];
			return {prompt: card && {card, options: optionsAt(turns.length)}, length: cards.length};
		},
	};
}
