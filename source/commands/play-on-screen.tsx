import {keepFitted} from '../catalogue/background.js';
import {Catalogue} from '../catalogue/catalogue.js';
import {isAnkiPackage} from '../catalogue/catalogue-item.js';
import {decksToReview, describeLeftOut} from '../catalogue/confirming.js';
import {isFolder} from '../catalogue/places.js';
import type {Profile} from '../catalogue/profile.js';
import type {DeckFile} from '../decks/deck-file.js';
import {defaultMode, modes} from '../games/modes.js';
import type {GameOptions} from '../play/game-options.js';
import {GameSession} from '../play/game-session.js';
import {requestFor} from '../play/request.js';
import {App} from '../ui/app.js';
import type {Line} from '../ui/layout/line.js';
import {afterConfirming, type Route, routeFor} from '../ui/routes.js';
import {runFullScreen} from '../ui/terminal/full-screen.js';
import {noCardsIn, readDecks} from './deck-files.js';

/** Spent on reading decks before the first frame, so that a new folder appears with its decks' titles. */
const headStart = 25;

/** A file, a category, a tag or a review leaves nothing to pick. */
function firstGame(
	path: string,
	catalogue: Catalogue,
	profile: Profile,
	options: Partial<GameOptions>,
): {route?: Route; message?: Line} {
	const leavesChoice = isFolder(path)
		? !modes[options.mode ?? defaultMode].whenEmpty && !options.categories && !options.tags
		: catalogue.items.some(isAnkiPackage);
	if (leavesChoice) return {};
	const all = readDecks(path, file => catalogue.reopen(file.path));
	if (all.every(deck => deck.cards.length === 0)) throw noCardsIn(path);
	const chosen = {mode: defaultMode, ...options};
	const [taken, leftOut] = decksToReview(all, profile.progress);
	const gameOn = (decks: readonly DeckFile[]): Route => routeFor(new GameSession(profile, requestFor(decks, chosen)));
	// A folder's review asks about no deck, unless it would have none.
	if (isFolder(path) && modes[chosen.mode].picks === 'due' && taken.some(deck => deck.cards.length > 0))
		return {
			route: gameOn(taken),
			message: leftOut.length > 0 ? [describeLeftOut(leftOut.map(deck => deck.path))] : undefined,
		};
	return {route: afterConfirming(all, catalogue, gameOn)};
}

export async function playOnScreen(path: string, profile: Profile, options: Partial<GameOptions>): Promise<void> {
	const catalogue = new Catalogue(path, profile);
	const {route, message} = firstGame(path, catalogue, profile, options);
	if (!route && catalogue.isUnfamiliar) catalogue.work(headStart);
	keepFitted(profile);
	await runFullScreen(
		<App profile={profile} catalogue={catalogue} presets={options} firstRoute={route} firstMessage={message} />,
	);
	// Ink and the open stdin would keep the process alive.
	process.exit();
}
