import {setFlagsFromString} from 'node:v8';
import {requestFor} from '../session/deal.js';
import type {GameOptions} from '../session/game-options.js';
import {isFolder} from '../session/places.js';
import {isAnkiPackage, Shelf} from '../session/shelf.js';
import {Sitting} from '../session/sitting.js';
import type {Workspace} from '../session/workspace.js';
import {App} from '../ui/app.js';
import {type Route, routeFor} from '../ui/routes.js';
import {runFullScreen} from '../ui/terminal/full-screen.js';
import {noCardsIn, readDecks} from './deck-files.js';
import {tell} from './output.js';

/** A file, a category or a review leaves nothing to pick. */
function firstGame(path: string, shelf: Shelf, workspace: Workspace, options: Partial<GameOptions>): Route | undefined {
	const leavesChoice = isFolder(path)
		? options.mode !== 'review' && options.category === undefined
		: shelf.items.some(isAnkiPackage);
	if (leavesChoice) return undefined;
	const request = requestFor(
		readDecks(path, file => shelf.reopen(file.path)),
		{mode: 'round', ...options},
	);
	if (request.decks.length === 0) throw noCardsIn(path);
	return routeFor(new Sitting(workspace, request));
}

export async function playOnScreen(path: string, workspace: Workspace, options: Partial<GameOptions>): Promise<void> {
	const shelf = new Shelf(path, workspace);
	const route = firstGame(path, shelf, workspace, options);
	// Ink makes garbage of every cell of every frame, and V8 would answer by growing its young generation to 32 MB.
	// Set after the first frame, as any change of flags makes Node compile its own modules afresh.
	setImmediate(() => setFlagsFromString('--semi-space-growth-factor=1'));
	await runFullScreen(<App workspace={workspace} shelf={shelf} presets={options} firstRoute={route} />);
	if (workspace.progress.failure) tell(`Not saved: ${workspace.progress.failure}`);
	// Ink and the open stdin would keep the process alive.
	process.exit();
}
