import {Box} from 'ink';
import type {ReactNode} from 'react';
import {CardList} from '../../../catalogue/card-list.js';
import type {Counts} from '../../../catalogue/deck-summary.js';
import {shortPath} from '../../../catalogue/places.js';
import type {DeckFile} from '../../../decks/deck-file.js';
import {requestFor} from '../../../play/deal.js';
import {GameSession} from '../../../play/game-session.js';
import {UserError} from '../../../support/errors.js';
import {formatCount, plural} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {useEditor} from '../../hooks/use-editor.js';
import {useSearch} from '../../hooks/use-search.js';
import {useStore} from '../../hooks/use-store.js';
import {useHost} from '../../host.js';
import {type Binding, bind} from '../../keymap.js';
import {bold, muted} from '../../layout/line.js';
import {addRoute, routeFor, statisticsRoute} from '../../routes.js';
import {DeckList, visibleRows} from './deck-list.js';
import {Preview} from './preview.js';
import {type PickerRow, rowsOf} from './rows.js';
import {syncRemark} from './sync-remark.js';
import {useCatalogueUpkeep} from './use-catalogue-upkeep.js';
import {useSteadySelection} from './use-steady-selection.js';

const emptyAdvice =
	'No decks here yet. Make one, or put a file in this folder: an Anki package, or a CSV of question,answer,category.';

const leastWidthForPreview = 68;
const widest = 130;

function describeFolder(path: string, totals: Counts | undefined, width: number): string {
	const counts = totals ? `${plural(totals.cards, 'card')} · ${formatCount(totals.due)} due` : 'counting…';
	const room = width - counts.length - 16;
	const folder = shortPath(path);
	return room < 8 ? counts : `${folder.length > room ? `…${folder.slice(1 - room)}` : folder} · ${counts}`;
}

/** The keys that act on the selected row. */
function useRowActions(row: PickerRow | undefined, onChange: () => void): Parameters<typeof bind<'Deck picker'>>[1] {
	const {catalogue, profile, presets, open} = useApp();
	const openEditor = useEditor();
	if (!row) return {};
	if (row.kind === 'new') return {play: {label: 'create', run: () => open({screen: 'new-deck'})}};
	if (row.kind === 'package')
		return {play: {label: 'import', run: () => open({screen: 'import', path: row.item.found.path})}};

	const item = row.kind === 'deck' ? row.item : undefined;
	const path = item?.found.path;
	const decks = (): DeckFile[] => {
		catalogue.refresh();
		return path ? [catalogue.reopen(path)] : catalogue.openAll();
	};
	const showProblems = path ? () => open({screen: 'problems', deck: catalogue.reopen(path)}) : undefined;
	const play = (): void => {
		const chosen = decks();
		const [deck] = chosen;
		if (chosen.some(({cards}) => cards.length > 0)) open({screen: 'setup', decks: chosen});
		else if (!showProblems || !deck) throw new UserError('There are no cards to play.');
		else if (deck.problems.length > 0) showProblems();
		else open(addRoute(deck));
	};
	const {seed, reverse, grading} = presets;
	return {
		play,
		review: () =>
			open(routeFor(new GameSession(profile, requestFor(decks(), {mode: 'review', seed, reverse, grading})))),
		problems: item?.summary?.problems && showProblems,
		browse: () => open({screen: 'browser', list: new CardList(decks(), catalogue, profile.progress)}),
		statistics: () => open(statisticsRoute(profile, decks())),
		add: !!path && (() => open(addRoute(catalogue.reopen(path)))),
		editor:
			!!path &&
			(() => {
				openEditor(path);
				onChange();
			}),
	};
}

export function Picker(): ReactNode {
	const {catalogue} = useApp();
	const {quit} = useHost();
	const body = useBodySize();
	useStore(catalogue);
	const search = useSearch('filter the decks');
	const rows = rowsOf(catalogue, search.query);
	const cursor = useCursor(rows.length, visibleRows(body.height));
	const row = rows[cursor.index];
	const lookAgain = useCatalogueUpkeep(row && 'item' in row ? row.item : undefined);
	useSteadySelection(rows, cursor, search.query);
	const actions = useRowActions(row, lookAgain);

	const typingKeys = search.typingKeys(cursor);
	const hasDecks = catalogue.items.length > 0;
	const ownKeys = {move: hasDecks && cursor.move, filter: hasDecks && search.start, clear: search.clear, quit};
	const keys: Binding[] = typingKeys ?? bind('Deck picker', {...actions, ...ownKeys});
	const {totals, sync} = catalogue;
	const width = Math.min(body.width, widest);
	const listWidth = width < leastWidthForPreview || !hasDecks ? width : Math.round(width * 0.53);
	const advice = hasDecks ? (rows.length === 0 ? 'No deck has that in its name.' : undefined) : emptyAdvice;
	return (
		<Screen
			title={[bold('Flashcards')]}
			corner={[muted(describeFolder(catalogue.path, totals, body.width))]}
			keys={keys}
			about={row?.kind === 'deck' ? undefined : 'On a single deck, a adds cards and E opens it in your editor.'}
			isTyping={!!typingKeys}
			field={search.field(cursor, body.width)}
			remark={sync && syncRemark(sync, Date.now())}
		>
			<Box justifyContent="center">
				<DeckList rows={rows} cursor={cursor} totals={totals} advice={advice} width={listWidth} height={body.height} />
				{listWidth < width && (
					<Preview row={row} catalogue={catalogue} width={width - listWidth} height={body.height} />
				)}
			</Box>
		</Screen>
	);
}
