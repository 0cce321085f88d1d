import type {Edit} from '../catalogue/authoring.js';
import type {CardList} from '../catalogue/card-list.js';
import type {CardStatus} from '../catalogue/card-status.js';
import type {Catalogue} from '../catalogue/catalogue.js';
import type {Profile} from '../catalogue/profile.js';
import type {SettingsPlace} from '../catalogue/settings-place.js';
import type {Readiness} from '../catalogue/topics/readiness.js';
import type {TestedTopic} from '../catalogue/topics/sample.js';
import type {PartOf} from '../content/parts.js';
import type {DeckFile} from '../decks/deck-file.js';
import {fieldsIn, fieldsToEdit} from '../decks/edit.js';
import type {TablePreview} from '../decks/tables/columns.js';
import type {Card, CardFile} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {DeckSettings, TopicExam} from '../model/deck-settings.js';
import type {FieldName, Fields} from '../model/note.js';
import type {GameOptions} from '../play/game-options.js';
import type {GameSession} from '../play/game-session.js';
import {startingOptions} from '../play/last-choices.js';
import type {ReviewOutlook} from '../play/outlook.js';
import type {Records} from '../play/records.js';
import {type Result, resultOf} from '../play/result.js';
import {Sitting} from '../play/sitting.js';
import type {Change} from '../progress/card-changes.js';
import type {Event} from '../progress/log/events.js';
import type {Statistics} from '../progress/statistics/statistics.js';
import type {Countable, Studied} from '../schedule/card-state.js';

/** For a test that was drawn from some topics of a map. */
type OnTopics = {readiness: Readiness; topics: readonly TestedTopic[]};

/**
 * A screen and what it is to show. Screens name each other through these, and so never import each other.
 * Whatever has to be read from the disk is read when the route is made, so that drawing never waits for it.
 */
export type Route =
	| {screen: 'picker'}
	| {screen: 'setup'; decks: readonly DeckFile[]; only?: ReadonlySet<CardId>; initial: GameOptions}
	| {
			screen: 'choose';
			title: string;
			counts: ReadonlyMap<string, number>;
			chosen: readonly string[];
			onChosen(names: readonly string[]): void;
	  }
	| {screen: 'play'; session: GameSession}
	| {screen: 'results'; session: GameSession; result: Result; records: Records; outlook?: ReviewOutlook}
	| {screen: 'test'; sitting: Sitting; onTopics?: OnTopics}
	| {screen: 'test-results'; sitting: Sitting; result: Result; onTopics?: OnTopics}
	// One line of text. If `onDone` throws, the screen stays.
	| {screen: 'ask'; title: string; label: string; remark: string; initial?: string; onDone(text: string): void}
	| {screen: 'settings'; place: SettingsPlace; values: DeckSettings}
	| {screen: 'problems'; deck: DeckFile}
	| {screen: 'passed-over'}
	| {screen: 'columns'; path: string; table: TablePreview; onSaved?(): void}
	// `offer` is a setting that the deck was read with on trial. `next` is where to go once it is confirmed.
	| {screen: 'confirm'; deck: DeckFile; offer?: {settings: DeckSettings; reason: string}; next?(): Route}
	| {screen: 'statistics'; title: string; statistics: Statistics}
	| {screen: 'browser'; list: CardList; query?: string}
	// `startsOnAll` is for when the `listed` cards are those that a search found.
	| {
			screen: 'actions';
			list: CardList;
			selected: Studied;
			listed: readonly Studied[];
			startsOnAll: boolean;
			onChange(change: Change): void;
	  }
	| {screen: 'tag'; list: CardList; cards: readonly Studied[]; adds: boolean; onChange(change: Change): void}
	| {screen: 'readiness'; readiness: Readiness; title: string}
	// `old` is the exam that is being changed. `cards` are those that the search finds.
	| {
			screen: 'exam';
			readiness: Readiness;
			name: string;
			search: string;
			cards: readonly Countable[];
			old?: TopicExam;
			onChange(change: Change): void;
	  }
	| {screen: 'card'; studied: Studied; events: readonly Event[]; status: CardStatus}
	| {screen: 'extras'; card: Card}
	| {screen: 'picture'; file: CardFile; pictures: ReadonlyArray<PartOf<'picture'>>}
	| {screen: 'add'; deck: DeckFile; fields: readonly FieldName[]; category?: string; onSaved?(): void}
	// Without an edit, the file was changed in another way.
	| {screen: 'edit'; card: Card; fields: readonly FieldName[]; onSaved(edit?: Edit): void}
	// `theirs` is missing when the note is no longer in its file.
	| {screen: 'conflict'; opened: Fields; mine: Fields; theirs?: Fields; onChoice(keepsMine: boolean): void}
	| {screen: 'new-deck'}
	| {screen: 'import'; path: string};

export type RouteProps<Screen> = Omit<Extract<Route, {screen: Screen}>, 'screen'>;

/** A review with nothing due has ended before it begins. */
export function routeFor(session: GameSession | Sitting): Route {
	if (session instanceof Sitting) return {screen: 'test', sitting: session};
	return session.step.prompt ? {screen: 'play', session} : resultsRoute(session);
}

/** Asks about each deck that has a doubt, and then goes to the route for the decks as they now read. */
export function afterConfirming(
	decks: readonly DeckFile[],
	catalogue: Catalogue,
	routeOn: (decks: readonly DeckFile[]) => Route,
	from = 0,
): Route {
	const at = decks.findIndex(({doubts}, index) => index >= from && doubts.length > 0);
	if (at === -1) return routeOn(decks);
	const deck = decks[at] as DeckFile;
	const next = (): Route => {
		catalogue.refresh();
		return afterConfirming(decks.with(at, catalogue.reopen(deck.path)), catalogue, routeOn, at + 1);
	};
	return {screen: 'confirm', deck, next};
}

export function resultsRoute(session: GameSession): Route {
	return {
		screen: 'results',
		session,
		result: resultOf(session),
		records: session.finish(),
		outlook: session.step.prompt ? undefined : session.outlook(),
	};
}

/** With `only`, for the cards that a search found, which leaves no categories or tags to start from. */
export function setupRoute({progress}: Profile, decks: readonly DeckFile[], only?: ReadonlySet<CardId>): Route {
	const options = startingOptions(decks, progress);
	return {screen: 'setup', decks, only, initial: only ? {...options, categories: undefined, tags: undefined} : options};
}

// These two read the file, so that one which can't be changed is refused before its form opens.

export function addRoute(deck: DeckFile, category?: string, onSaved?: () => void): Route {
	return {screen: 'add', deck, fields: fieldsIn(deck), category, onSaved};
}

export function editRoute(card: Card, onSaved: RouteProps<'edit'>['onSaved']): Route {
	return {screen: 'edit', card, fields: fieldsToEdit(card), onSaved};
}
