import {keepFitted} from '../catalogue/background.js';
import {Catalogue} from '../catalogue/catalogue.js';
import {isAnkiPackage} from '../catalogue/catalogue-item.js';
import {Overview} from '../catalogue/overview.js';
import {isFolder} from '../catalogue/places.js';
import type {Profile} from '../catalogue/profile.js';
import type {DeckFile} from '../decks/deck-file.js';
import {defaultMode, modes} from '../games/modes.js';
import {type GameOptions, withMode} from '../play/game-options.js';
import {GameSession} from '../play/game-session.js';
import {type Request, requestFor, reviewRequestFor} from '../play/request.js';
import {start} from '../play/start.js';
import type {Reports} from '../print/reports.js';
import type {Search} from '../search/parse.js';
import {App} from '../ui/app.js';
import type {Line} from '../ui/layout/line.js';
import {afterConfirming, type Route, routeFor} from '../ui/routes.js';
import {runFullScreen} from '../ui/terminal/full-screen.js';
import {noCardsIn, openDecks, openFound} from './deck-files.js';
import {reviewAskedFor} from './first-review.js';

/** A folder of a few files is read and counted for so many milliseconds before the first frame, so that it appears whole. */
const headStart = 25;
const fewFiles = 30;

/** A file, a search, a category, a tag or a mode that picks its own cards leaves nothing to pick. */
function firstGame(
	path: string,
	catalogue: Catalogue,
	profile: Profile,
	options: Partial<GameOptions>,
	search: Search | undefined,
): {route?: Route; message?: Line} {
	const chosen = {mode: defaultMode, ...options};
	const gameOn =
		(only?: Request['only']) =>
		(decks: readonly DeckFile[]): Route =>
			routeFor(start(profile, requestFor(decks, withMode(options, decks), only)));
	if (search) {
		const {decks, only} = openFound(path, catalogue, search);
		return {route: afterConfirming(decks, catalogue, gameOn(only))};
	}
	const leavesChoice = isFolder(path)
		? !modes[chosen.mode].whenEmpty && !options.categories && !options.tags
		: catalogue.items.some(isAnkiPackage);
	if (leavesChoice) return {};
	const review = reviewAskedFor(path, chosen.mode, catalogue, profile.progress);
	// A folder's review asks about no deck, unless it would have none.
	if (review?.cardCount) {
		const {remark} = review;
		return {
			route: routeFor(new GameSession(profile, reviewRequestFor(review, chosen))),
			message: remark ? [remark] : undefined,
		};
	}
	const all = review ? catalogue.openAll() : openDecks(path, catalogue);
	if (all.every(deck => deck.cards.length === 0)) throw noCardsIn(path);
	return {route: afterConfirming(all, catalogue, gameOn())};
}

export async function playOnScreen(
	path: string,
	profile: Profile,
	options: Partial<GameOptions>,
	{search, reports}: {search?: Search; reports: Reports},
): Promise<void> {
	const catalogue = new Catalogue(path, profile);
	const {route, message} = firstGame(path, catalogue, profile, options, search);
	const overview = new Overview(catalogue, profile);
	if (!route && (catalogue.size ?? Number.POSITIVE_INFINITY) <= fewFiles) overview.work(headStart);
	keepFitted(profile);
	await runFullScreen(
		<App
			profile={profile}
			catalogue={catalogue}
			overview={overview}
			presets={options}
			reports={reports}
			firstRoute={route}
			firstMessage={message}
		/>,
	);
	await reports.done;
	// Ink and the open stdin would keep the process alive.
	process.exit();
}
