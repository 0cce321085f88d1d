import {randomInt} from 'node:crypto';
import type {Profile} from '../catalogue/profile.js';
import type {DeckFile} from '../decks/deck-file.js';
import {modes} from '../games/modes.js';
import type {CardFile} from '../model/card.js';
import {reverseCard} from '../model/cards-of.js';
import {seededRandom, shuffled} from '../model/random.js';
import type {Studied} from '../schedule/card-state.js';
import {distinct, nextDueDay, planReview, type ReviewDay} from '../schedule/review-queue.js';
import {countOf} from '../support/collections.js';
import {describeDay} from '../support/day.js';
import {UserError} from '../support/errors.js';
import {plural} from '../support/text.js';
import {checkFilter, filterCards} from './card-filter.js';
import type {GameOptions} from './game-options.js';

export type Request = {
	decks: readonly DeckFile[];
	options: GameOptions;
	seed: number;
	isExtra?: boolean;
	/** The learner picked the decks' folder, which begins them all as picking a deck begins it. */
	isFolder?: boolean;
};

function candidates(
	profile: Profile,
	{decks, options, seed, isFolder}: Request,
): {cards: Studied[]; begun: Set<CardFile>} {
	const written = decks.flatMap(deck => deck.cards);
	if (written.length === 0) throw new UserError('There are no cards to play.');
	checkFilter(written, options);
	const played = options.reverse ? written.map(reverseCard) : written;
	const wanted = new Set(filterCards(played, options));
	if (wanted.size === 0) throw new UserError('No card is in those categories and has one of those tags.');
	const all = profile.progress.study(played);
	const cards = all.filter(({card}) => wanted.has(card));
	const isShuffled = options.shuffle || modes[options.mode].isAlwaysShuffled;
	return {
		cards: isShuffled ? shuffled(cards, seededRandom(seed)) : cards,
		begun: new Set<CardFile>(
			decks.length === 1 || isFolder ? decks : all.filter(({state}) => state?.schedule).map(({card}) => card.file),
		),
	};
}

/** What review mode leaves for later, in words. `goOn` is how to ask for more, if there is any. */
export type ReviewOutlook = {remarks: string[]; goOn?: {isExtra: boolean}};

function outlookOf(cards: readonly Studied[], begun: ReadonlySet<CardFile>, today: ReviewDay): ReviewOutlook {
	const {queue, heldBack} = planReview(
		cards,
		cards.filter(({card}) => begun.has(card.file)),
		today,
	);
	const held = [
		heldBack.due && plural(heldBack.due, 'due card'),
		heldBack.new && plural(heldBack.new, 'new card'),
	].filter(Boolean);
	const next = nextDueDay(cards, today);
	const remarks = [
		queue.length > 0 && `${plural(queue.length, 'card is', 'cards are')} left for today.`,
		held.length > 0 && `Today's limits hold back ${held.join(' and ')}.`,
		queue.length + heldBack.due === 0 && next !== undefined && `The next review is ${describeDay(next, today.day)}.`,
		begun.size === 0 && 'New cards come only from decks that you have begun, so review one deck first.',
	];
	return {
		remarks: remarks.filter(remark => remark !== false),
		goOn: held.length + queue.length > 0 ? {isExtra: queue.length === 0} : undefined,
	};
}

export function reviewOutlook(profile: Profile, request: Request): ReviewOutlook {
	const {cards, begun} = candidates(profile, request);
	return outlookOf(cards, begun, profile.reviewDay());
}

/** The cards of a game in the order to be asked, and how many were left out as suspended. */
export function deal(profile: Profile, request: Request): {cards: Studied[]; suspended: number} {
	const {cards, begun} = candidates(profile, request);
	const {picks} = modes[request.options.mode];
	if (picks === 'due') {
		const introducible = cards.filter(({card}) => begun.has(card.file));
		return {cards: planReview(cards, introducible, profile.reviewDay(), request.isExtra).queue, suspended: 0};
	}
	const active = cards.filter(({state}) => !state?.isSuspended);
	if (active.length === 0) throw new UserError('Every card here is suspended. Resume some with b in the deck picker.');
	const isOneOfEach = request.decks.length > 1 || picks === 'distinct';
	return {
		cards: isOneOfEach ? distinct(active) : active,
		suspended: countOf(cards, ({state}) => state?.isSuspended),
	};
}

export function requestFor(decks: readonly DeckFile[], options: GameOptions, isFolder?: boolean): Request {
	return {
		decks: decks.filter(deck => deck.cards.length > 0),
		options,
		seed: options.seed ?? randomInt(2 ** 31),
		isFolder,
	};
}
