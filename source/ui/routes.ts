import type {DeckFile} from '../decks/deck-file.js';
import {fieldsIn} from '../decks/edit.js';
import type {FieldName} from '../decks/parsed-deck.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {GameSession} from '../play/game-session.js';

/** A screen and what it is to show. Screens name each other through these, and so never import each other. */
export type Route =
	| {screen: 'picker'}
	| {screen: 'setup'; decks: readonly DeckFile[]}
	| {screen: 'play'; session: GameSession}
	| {screen: 'results'; session: GameSession; isBest?: boolean}
	| {screen: 'problems'; path: string}
	| {screen: 'statistics'; decks: readonly DeckFile[]}
	| {screen: 'browser'; decks: readonly DeckFile[]}
	| {screen: 'card'; card: Card}
	| {screen: 'add'; deck: DeckFile; fields: readonly FieldName[]; category?: string; onSaved?(): void}
	| {screen: 'edit'; card: Card; fields: readonly FieldName[]; onSaved(edits: ReadonlyMap<CardId, Card>): void}
	| {screen: 'new-deck'}
	| {screen: 'import'; path: string};

export type RouteProps<Screen> = Omit<Extract<Route, {screen: Screen}>, 'screen'>;

/** A review with nothing due has ended before it begins. */
export function routeFor(session: GameSession): Route {
	return {screen: session.step.prompt ? 'play' : 'results', session};
}

// These two read the file, so that one which can't be changed is refused before its form opens.

export function addRoute(deck: DeckFile, category?: string, onSaved?: () => void): Route {
	return {screen: 'add', deck, fields: fieldsIn(deck), category, onSaved};
}

export function editRoute(card: Card, onSaved: RouteProps<'edit'>['onSaved']): Route {
	const {note, file} = card.origin;
	const fields = fieldsIn(file).filter(name => name !== 'answer' || note.kind !== 'cloze');
	return {screen: 'edit', card, fields, onSaved};
}
