import type {OpenDeck, PlacedCard} from '../catalogue/open-deck.js';
import {fieldsIn, writtenForm} from '../decks/edit.js';
import type {CardFields, FieldName} from '../decks/parsed-deck.js';
import type {GameSession} from '../play/game-session.js';

/** A screen and what it is to show. Screens name each other through these, and so never import each other. */
export type Route =
	| {screen: 'picker'}
	| {screen: 'setup'; decks: readonly OpenDeck[]}
	| {screen: 'play'; session: GameSession}
	| {screen: 'results'; session: GameSession; isBest?: boolean}
	| {screen: 'problems'; path: string}
	| {screen: 'statistics'; decks: readonly OpenDeck[]}
	| {screen: 'browser'; decks: readonly OpenDeck[]}
	| {screen: 'card'; placed: PlacedCard}
	| {screen: 'add'; deck: OpenDeck; fields: readonly FieldName[]; category?: string; onSaved?(): void}
	| {
			screen: 'edit';
			placed: PlacedCard;
			fields: readonly FieldName[];
			written: CardFields;
			onSaved(edited?: PlacedCard): void;
	  }
	| {screen: 'new-deck'}
	| {screen: 'import'; path: string};

export type RouteProps<Screen> = Omit<Extract<Route, {screen: Screen}>, 'screen'>;

/** A review with nothing due has ended before it begins. */
export function routeFor(session: GameSession): Route {
	return {screen: session.step.prompt ? 'play' : 'results', session};
}

// These two read the file, so that one which can't be changed is refused before its form opens.

export function addRoute(deck: OpenDeck, category?: string, onSaved?: () => void): Route {
	return {screen: 'add', deck, fields: fieldsIn(deck), category, onSaved};
}

export function editRoute(
	placed: PlacedCard,
	onSaved: (edited?: PlacedCard) => void,
): Extract<Route, {screen: 'edit'}> {
	return {
		screen: 'edit',
		placed,
		fields: fieldsIn(placed.deck),
		written: writtenForm(placed.deck, placed.card),
		onSaved,
	};
}
