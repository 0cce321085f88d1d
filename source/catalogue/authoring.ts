// Changes to decks made from inside the app.

import {mkdirSync} from 'node:fs';
import type {DeckFile} from '../decks/deck-file.js';
import {changeNote} from '../decks/edit.js';
import {markdownPathsIn} from '../decks/file-names.js';
import {frontMatter} from '../decks/formats/markdown/write.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {cardsOf} from '../model/cards-of.js';
import type {Fields} from '../model/note.js';
import {pairCards, pairEdits} from '../progress/edits.js';
import {linkEdits} from '../progress/links.js';
import {Pairing} from '../progress/pairing.js';
import type {Progress} from '../progress/progress.js';
import {writeAtomically} from '../support/atomic-write.js';
import {causeOf, UserError} from '../support/errors.js';
import {collapseSpaces} from '../support/text.js';
import type {Catalogue} from './catalogue.js';

export function createDeck(catalogue: Catalogue, title: string): DeckFile {
	const path = markdownPathsIn(catalogue.folder)(title);
	try {
		mkdirSync(catalogue.folder, {recursive: true});
		writeAtomically(path, [frontMatter(collapseSpaces(title))]);
	} catch (error) {
		throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
	}
	catalogue.refresh();
	return catalogue.reopen(path);
}

/** The card as it is on disk now, should its file have changed since it was read. */
function findAgain(catalogue: Catalogue, card: Card): Card | undefined {
	const old = card.file;
	const {cards} = catalogue.reopen(old.path);
	const same = cards.filter(({id}) => id === card.id);
	if (same.length > 0) return same.find(({origin}) => origin.note.start === card.origin.note.start) ?? same[0];
	const known = new Set(old.cards.map(({id}) => id));
	const gained = cards.filter(({id}) => !known.has(id));
	const pairing = new Pairing([card], gained);
	pairEdits(pairing, cards);
	return pairing.pairs.get(card);
}

/** What the card and its siblings became, by their old ids, after their file was open in an editor. */
export function editsSince(catalogue: Catalogue, {origin}: Card): Map<CardId, Card> {
	const siblings = origin.file.cards.filter(card => card.origin.note === origin.note);
	return new Map(siblings.map(card => [card.id, findAgain(catalogue, card) ?? card]));
}

/** For an action that makes no sense without the card. */
export function currentCard(catalogue: Catalogue, card: Card): Card {
	const found = findAgain(catalogue, card);
	if (!found) throw new UserError('This card is no longer in its file.');
	return found;
}

/** Changes a card's note, and returns what each of its cards became. However much they change, they keep their history. */
export function editNote(catalogue: Catalogue, progress: Progress, card: Card, fields: Fields): Map<CardId, Card> {
	const {note, file} = card.origin;
	const pairs = pairCards(cardsOf(note, file), cardsOf(changeNote(card, fields), file));
	progress.write(log => linkEdits(log, pairs));
	const saved = new Map(catalogue.reopen(file.path).cards.map(card => [card.id, card]));
	return new Map([...pairs].map(([before, after]) => [before.id, saved.get(after.id) ?? after]));
}
