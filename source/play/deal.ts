import {TopicExams} from '../catalogue/exams.js';
import type {Profile} from '../catalogue/profile.js';
import {modes} from '../games/modes.js';
import type {Card} from '../model/card.js';
import {seededRandom, shuffled} from '../model/random.js';
import type {MixUp} from '../progress/statistics/mix-ups.js';
import {troubleAmong} from '../progress/statistics/trouble.js';
import {distinct, type ReviewDay, type Studied} from '../schedule/card-state.js';
import {planReview, withoutPaused} from '../schedule/review-queue.js';
import {type ReviewSource, sourceOf} from '../schedule/review-source.js';
import {countOf} from '../support/collections.js';
import type {Day} from '../support/day.js';
import {UserError} from '../support/errors.js';
import {checkFilter, filterCards} from './card-filter.js';
import {inDirection} from './game-options.js';
import {Hand} from './hand.js';
import {lessonAmong} from './lesson.js';
import type {Request} from './request.js';

const noCards = (): UserError => new UserError('There are no cards to play. Add some with a in the deck picker.');

const whenNoWords = {
	listening: "No card here has a word to listen to. If it teaches a language, name that in the deck's settings.",
	reading: 'No card here has a reading, such as kana or pinyin.',
};

/** All the cards that a request is about. */
export function candidates(profile: Profile, {decks, options, seed, only}: Request): Studied[] {
	const written = decks().flatMap(deck => (only ? deck.cards.filter(({id}) => only.has(id)) : deck.cards));
	if (written.length === 0) throw noCards();
	checkFilter(written, options);
	if (options.asks === 'listening' && written.some(({file}) => file.settings.sound === false))
		throw new UserError('Sound is off here, so there is nothing to listen to. Turn it on with s in the deck picker.');
	const wanted = filterCards(inDirection(written, options), options);
	if (wanted.length === 0 && options.asks) throw new UserError(whenNoWords[options.asks]);
	if (wanted.length === 0) throw new UserError('No card is in those categories and has one of those tags.');
	const cards = profile.progress.study(wanted);
	return options.shuffle || modes[options.mode].isAlwaysShuffled ? shuffled(cards, seededRandom(seed)) : cards;
}

function readSourceFor(profile: Profile, request: Request, today: ReviewDay): ReviewSource<Card> {
	const decks = request.decks();
	const enrolment = new TopicExams(profile, decks[0]?.root ?? '').enrolmentIn(decks);
	return sourceOf(candidates(profile, request), today, enrolment);
}

/** What a request's review is planned from, with the cards that fall due up to a day. */
export function reviewSourceFor(profile: Profile, request: Request, today: ReviewDay, through: Day): ReviewSource {
	// The index knows nothing of answers that are not saved.
	if (request.review && !profile.progress.hasUnsaved) return request.review.source(through);
	return readSourceFor(profile, request, today);
}

function dealReview(profile: Profile, request: Request): Hand {
	const {progress} = profile;
	const {review, planned, isExtra} = request;
	const today = progress.reviewDay();
	if (!review) {
		const {queue} = planReview(readSourceFor(profile, request, today), today, isExtra);
		return new Hand(progress, progress.study(queue));
	}
	if (!planned && review.cardCount === 0) throw noCards();
	const queue = planned ?? planReview(reviewSourceFor(profile, request, today, today.day), today, isExtra).queue;
	return new Hand(
		progress,
		[],
		queue.map(card => () => review.read(card)),
	);
}

/** `suspended` counts the cards that were left out for that. */
export type Dealt = {hand: Hand; suspended?: number; mixUps?: ReadonlyArray<MixUp<Card>>};

export function deal(profile: Profile, request: Request): Dealt {
	const {progress} = profile;
	const {picks} = modes[request.options.mode];
	if (picks === 'due') return {hand: dealReview(profile, request)};
	const cards = candidates(profile, request);
	const active = cards.filter(({state}) => !state?.isSuspended);
	if (active.length === 0) throw new UserError('Every card here is suspended. Resume some with b in the deck picker.');
	const suspended = countOf(cards, ({state}) => state?.isSuspended);
	if (picks === 'new') return {hand: new Hand(progress, lessonAmong(active, request.options.limit)), suspended};
	if (picks === 'trouble') {
		const seen = distinct(withoutPaused(active, ({card}) => card.file.study));
		const histories = progress.historiesOf(seen.map(({card}) => card.id));
		const {cards: troubled, mixUps} = troubleAmong(seen, histories, progress.reviewDay());
		return {hand: new Hand(progress, troubled), suspended, mixUps};
	}
	return {
		hand: new Hand(progress, request.decks().length > 1 || picks === 'distinct' ? distinct(active) : active),
		suspended,
	};
}
