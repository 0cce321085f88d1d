import {CardList} from '../../../catalogue/card-list.js';
import {nameOf} from '../../../catalogue/catalogue-item.js';
import {folderPlace, setPaused, settingsAt} from '../../../catalogue/settings-place.js';
import type {DeckFile} from '../../../decks/deck-file.js';
import {GameSession} from '../../../play/game-session.js';
import {requestFor, reviewRequestFor} from '../../../play/request.js';
import {UserError} from '../../../support/errors.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import type {bind} from '../../keymap.js';
import {accent, muted} from '../../layout/line.js';
import {addRoute, routeFor, setupRoute} from '../../routes.js';
import {writingTo} from '../../writing-key.js';
import type {PickerRow} from './rows.js';

/** The keys that act on the selected row. */
export function useRowActions(
	row: PickerRow | undefined,
	onChange: () => void,
): Parameters<typeof bind<'Deck picker'>>[1] {
	const {catalogue, profile, presets, open, say} = useApp();
	const openEditor = useEditor();
	if (!row) return {};
	if (row.kind === 'new') return {play: {label: 'create', run: () => open({screen: 'new-deck'})}};
	if (row.kind === 'package')
		return {play: {label: 'import', run: () => open({screen: 'import', path: row.item.found.path})}};

	const item = row.kind === 'deck' ? row.item : undefined;
	const path = item?.found.path;
	const folder = row.kind === 'folder' ? row.path : '';
	const place = path ? {name: row.name, path} : folderPlace(catalogue, folder, row.name);
	const isPaused = !!(item ? item.summary : catalogue.totals?.get(folder))?.isPaused;
	const decks = (): DeckFile[] => {
		catalogue.refresh();
		return path ? [catalogue.reopen(path)] : catalogue.openAll(folder);
	};
	const showProblems = path ? () => open({screen: 'problems', deck: catalogue.reopen(path)}) : undefined;
	const play = (): void => {
		const chosen = decks();
		const [deck] = chosen;
		if (chosen.some(({cards}) => cards.length > 0)) open(setupRoute(profile, chosen));
		else if (!showProblems || !deck) throw new UserError('There are no cards to play.');
		else if (deck.problems.length > 0) showProblems();
		else open(addRoute(deck));
	};
	const {seed, reverse, grading} = presets;
	return {
		play,
		review() {
			const options = {mode: 'review', seed, reverse, grading} as const;
			catalogue.refresh();
			const request = path
				? requestFor([catalogue.reopen(path)], options)
				: reviewRequestFor(catalogue, profile.progress, folder, options);
			open(routeFor(new GameSession(profile, request)));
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
		problems: item?.summary?.problems && showProblems,
		browse: () => open({screen: 'browser', list: new CardList(decks(), catalogue, profile)}),
		statistics() {
			catalogue.refresh();
			const title = item ? nameOf(item) : folder || row.name;
			open({screen: 'statistics', title, statistics: catalogue.statistics(path ? {path} : {folder})});
		},
		add: !!path && writingTo(path, () => open(addRoute(catalogue.reopen(path)))),
		columns:
			!!path &&
			item.summary?.isTable &&
			(() => {
				const {table} = catalogue.reopen(path);
				if (table) open({screen: 'columns', path, table});
			}),
		editor:
			!!path &&
			(() => {
				openEditor(path);
				onChange();
			}),
	};
}
