import {join} from 'node:path';
import {CardList} from '../../../catalogue/card-list.js';
import {isIn, nameOf} from '../../../catalogue/catalogue-item.js';
import {statisticsIn} from '../../../catalogue/counts.js';
import {FolderReview} from '../../../catalogue/folder-review.js';
import {folderPlace, setPaused, settingsAt} from '../../../catalogue/settings-place.js';
import {Readiness} from '../../../catalogue/topics/readiness.js';
import type {DeckFile} from '../../../decks/deck-file.js';
import {GameSession} from '../../../play/game-session.js';
import {startingOptions} from '../../../play/last-choices.js';
import {requestFor, reviewRequestFor} from '../../../play/request.js';
import {UserError} from '../../../support/errors.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import type {bind} from '../../keymap.js';
import {accent, muted} from '../../layout/line.js';
import {addRoute, afterConfirming, type Route, routeFor, setupRoute} from '../../routes.js';
import {writingTo} from '../../writing-key.js';
import type {PickerRow} from './rows.js';

/** The keys that act on the selected row. */
export function useRowActions(
	row: PickerRow | undefined,
	onChange: () => void,
): Parameters<typeof bind<'Deck picker'>>[1] {
	const {catalogue, overview, profile, presets, open, say} = useApp();
	const openEditor = useEditor();
	if (!row) return {};
	if (row.kind === 'new') return {play: {label: 'create', run: () => open({screen: 'new-deck'})}};
	if (row.kind === 'package')
		return {play: {label: 'import', run: () => open({screen: 'import', path: row.item.found.path})}};

	const item = row.kind === 'deck' ? row.item : undefined;
	const path = item?.found.path;
	const folder = 'path' in row ? row.path : '';
	// Settings and new cards go to the first file of a deck in parts.
	const file = row.kind === 'parts' ? join(catalogue.folder, row.path) : path;
	const troubled =
		row.kind === 'folder'
			? undefined
			: (item ? [item] : catalogue.items.filter(part => isIn(folder, part))).find(({indexed}) => indexed?.problems);
	const place = file ? {name: row.name, path: file} : folderPlace(catalogue, folder, row.name);
	const isPaused = !!(item ? overview.figuresOf(item) : overview.folders?.get(folder))?.isPaused;
	const decks = (): DeckFile[] => {
		catalogue.refresh();
		return path ? [catalogue.reopen(path)] : catalogue.openAll(folder);
	};
	const showProblems = file
		? () => open({screen: 'problems', deck: catalogue.reopen(troubled?.found.path ?? file)})
		: undefined;
	const play = (): void => {
		const chosen = decks();
		const [deck] = chosen;
		if (chosen.some(({cards}) => cards.length > 0))
			open(afterConfirming(chosen, catalogue, confirmed => setupRoute(profile, confirmed)));
		else if (!showProblems || !deck) throw new UserError('There are no cards to play.');
		else if (deck.problems.length > 0) showProblems();
		else open(addRoute(deck));
	};
	const {seed, reverse, grading, time} = presets;
	return {
		play,
		review() {
			const options = {mode: 'review', seed, reverse, grading, time} as const;
			catalogue.refresh();
			const reviewOf = (chosen: readonly DeckFile[]): Route =>
				routeFor(new GameSession(profile, requestFor(chosen, options)));
			const review = new FolderReview(catalogue, profile.progress, folder);
			// A folder's review asks about no deck, unless it would have none.
			if (path || review.cardCount === 0) return open(afterConfirming(decks(), catalogue, reviewOf));
			open(routeFor(new GameSession(profile, reviewRequestFor(review, options, overview.queueOf(folder)))));
			const {remark} = review;
			if (remark) say([remark]);
		},
		learn() {
			const lessonIn = (chosen: readonly DeckFile[]): Route => {
				// It goes on in the way that it was last set up.
				const last = startingOptions(chosen, profile.progress);
				const options = {...(last.mode === 'learn' && last), ...presets, mode: 'learn', players: undefined} as const;
				return routeFor(new GameSession(profile, requestFor(chosen, options)));
			};
			const chosen = decks();
			// As in a review, a folder asks about no deck unless it would have none.
			const sure = chosen.filter(({doubts, cards}) => doubts.length === 0 && cards.length > 0);
			open(afterConfirming(sure.length > 0 ? sure : chosen, catalogue, lessonIn));
		},
		settings: () => open({screen: 'settings', place, values: settingsAt(place, catalogue, profile)}),
		pause: {
			label: isPaused ? 'resume' : 'pause',
			run(key) {
				setPaused(place, !isPaused, catalogue, profile);
				onChange();
				say([
					isPaused ? `Resumed ${row.name}.` : `Paused ${row.name}: reviews leave it out. `,
					...(isPaused ? [] : [accent(key), muted(' resumes it.')]),
				]);
			},
		},
		map() {
			catalogue.refresh();
			const readiness = new Readiness(path ? {path} : {folder}, catalogue, profile);
			if (readiness.topics.decks.children.length === 0) throw new UserError('There are no cards here yet.');
			open({screen: 'readiness', readiness, title: row.name});
		},
		problems: troubled && showProblems,
		browse: () => open({screen: 'browser', list: new CardList(decks(), catalogue, profile)}),
		statistics() {
			catalogue.refresh();
			const title = item ? nameOf(item) : catalogue.nameOfFolder(folder);
			open({
				screen: 'statistics',
				title,
				statistics: statisticsIn(catalogue, profile.progress, path ? {path} : {folder}),
			});
		},
		add: !!file && writingTo(file, () => open(addRoute(catalogue.reopen(file)))),
		columns:
			!!path &&
			item.indexed?.isTable &&
			(() => {
				const {table} = catalogue.reopen(path);
				if (table) open({screen: 'columns', path, table});
			}),
		editor:
			!!file &&
			(() => {
				openEditor(file);
				onChange();
			}),
	};
}
