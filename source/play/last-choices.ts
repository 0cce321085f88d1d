// What the set-up panel starts at: what was last chosen for these decks, or else what suits them.

import {titleOf} from '../catalogue/open-deck.js';
import type {DeckFile} from '../decks/deck-file.js';
import {modeNames} from '../games/modes.js';
import {factOf, noteFact} from '../progress/local-facts.js';
import type {Progress} from '../progress/progress.js';
import {type Facet, filterCards} from './card-filter.js';
import {type GameOptions, suggestedOptions} from './game-options.js';

function placeOf(decks: readonly DeckFile[]): string {
	return (decks.length === 1 ? decks[0]?.path : `${decks[0]?.root} ${titleOf(decks)}`) ?? '';
}

export function startingOptions(decks: readonly DeckFile[], progress: Progress): GameOptions {
	const last = progress.read(log => factOf(log, `choices for ${placeOf(decks)}`) as GameOptions | undefined);
	if (!last || !modeNames.includes(last.mode)) return suggestedOptions(decks);
	const stillThere = (facet: Facet): string[] | undefined => {
		const names = last[facet]?.filter(name =>
			decks.some(({cards}) => filterCards(cards, {[facet]: [name]}).length > 0),
		);
		return names?.length ? names : undefined;
	};
	return {...last, categories: stillThere('categories'), tags: stillThere('tags')};
}

/** Not the time or the players, which would be easy to overlook the next day. */
export function rememberChoices(
	decks: readonly DeckFile[],
	{seed: _seed, time: _time, players: _players, ...options}: GameOptions,
	progress: Progress,
): void {
	progress.write(log => noteFact(log, `choices for ${placeOf(decks)}`, options));
}
