import {keepFitted} from '../catalogue/background.js';
import {Catalogue} from '../catalogue/catalogue.js';
import {isAnkiPackage} from '../catalogue/catalogue-item.js';
import {isFolder} from '../catalogue/places.js';
import type {Profile} from '../catalogue/profile.js';
import {defaultMode, modes} from '../games/modes.js';
import type {GameOptions} from '../play/game-options.js';
import {GameSession} from '../play/game-session.js';
import {requestFor} from '../play/request.js';
import {App} from '../ui/app.js';
import {type Route, routeFor} from '../ui/routes.js';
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
): Route | undefined {
	const leavesChoice = isFolder(path)
		? !modes[options.mode ?? defaultMode].whenEmpty && !options.categories && !options.tags
		: catalogue.items.some(isAnkiPackage);
	if (leavesChoice) return undefined;
	const request = requestFor(
		readDecks(path, file => catalogue.reopen(file.path)),
		{mode: defaultMode, ...options},
	);
	if (request.decks().length === 0) throw noCardsIn(path);
	return routeFor(new GameSession(profile, request));
}

export async function playOnScreen(path: string, profile: Profile, options: Partial<GameOptions>): Promise<void> {
	const catalogue = new Catalogue(path, profile);
	const route = firstGame(path, catalogue, profile, options);
	if (!route && catalogue.isUnfamiliar) catalogue.work(headStart);
	keepFitted(profile);
	await runFullScreen(<App profile={profile} catalogue={catalogue} presets={options} firstRoute={route} />);
	// Ink and the open stdin would keep the process alive.
	process.exit();
}
