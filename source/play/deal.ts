import type {Profile} from '../catalogue/profile.js';
import {modes} from '../games/modes.js';
import {seededRandom, shuffled} from '../model/random.js';
import {type MixUp, troubleAmong} from '../progress/trouble.js';
import {distinct, type Studied} from '../schedule/card-state.js';
import {planReview, withoutPaused} from '../schedule/review-queue.js';
import {countOf} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {checkFilter, filterCards} from './card-filter.js';
import {inDirection} from './game-options.js';
import {Hand} from './hand.js';
import type {Request} from './request.js';

/** All the cards that a request is about. */
export function candidates(profile: Profile, {decks, options, seed, only}: Request): Studied[] {
	const written = decks().flatMap(deck => (only ? deck.cards.filter(({id}) => only.has(id)) : deck.cards));
	if (written.length === 0) throw new UserError('There are no cards to play. Add some with a in the deck picker.');
	checkFilter(written, options);
	const wanted = filterCards(inDirection(written, options), options);
	if (wanted.length === 0) throw new UserError('No card is in those categories and has one of those tags.');
	const cards = profile.progress.study(wanted);
	return options.shuffle || modes[options.mode].isAlwaysShuffled ? shuffled(cards, seededRandom(seed)) : cards;
}

/** `suspended` counts the cards that were left out for that. */
export type Dealt = {hand: Hand; suspended?: number; mixUps?: readonly MixUp[]};

export function deal(profile: Profile, request: Request): Dealt {
	const {progress} = profile;
	if (request.planned) return {hand: new Hand(progress, [], request.planned)};
	const cards = candidates(profile, request);
	const {picks} = modes[request.options.mode];
	if (picks === 'due')
		return {hand: new Hand(progress, planReview(withoutPaused(cards), profile.reviewDay(), request.isExtra).queue)};
	const active = cards.filter(({state}) => !state?.isSuspended);
	if (active.length === 0) throw new UserError('Every card here is suspended. Resume some with b in the deck picker.');
	const suspended = countOf(cards, ({state}) => state?.isSuspended);
	if (picks === 'trouble') {
		const seen = distinct(withoutPaused(active));
		const histories = progress.read(log => log.cache.historiesOf(seen.map(({card}) => card.id))) ?? [];
		const {cards: troubled, mixUps} = troubleAmong(seen, histories, profile.reviewDay());
		return {hand: new Hand(progress, troubled), suspended, mixUps};
	}
	return {
		hand: new Hand(progress, request.decks().length > 1 || picks === 'distinct' ? distinct(active) : active),
		suspended,
	};
}
