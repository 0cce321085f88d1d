import {setFlagsFromString} from 'node:v8';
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

/** Spent on reading decks before the first frame, so that a small folder appears complete. */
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
	const startedAt = performance.now();
	const catalogue = new Catalogue(path, profile);
	const route = firstGame(path, catalogue, profile, options);
	const isSmall = performance.now() - startedAt < headStart;
	if (!route && isSmall) catalogue.work(headStart);
	// Ink makes garbage of every cell of every frame, and V8 would answer by growing its young generation to 32 MB.
	// Set after the first frame, as any change of flags makes Node compile its own modules afresh.
	setImmediate(() => setFlagsFromString('--semi-space-growth-factor=1'));
	keepFitted(profile);
	await runFullScreen(<App profile={profile} catalogue={catalogue} presets={options} firstRoute={route} />);
	// Ink and the open stdin would keep the process alive.
	process.exit();
}
