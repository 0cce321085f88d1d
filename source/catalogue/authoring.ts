// Changes to decks made from inside the app.

import type {DeckFile} from '../decks/deck-file.js';
import {changeNote} from '../decks/edit.js';
import {changedFields, withChanges} from '../decks/fields.js';
import {markdownPathsIn} from '../decks/file-names.js';
import {frontMatter} from '../decks/formats/markdown/write.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {cardsOf} from '../model/cards-of.js';
import type {Fields, Note} from '../model/note.js';
import {pairCardsOfNote} from '../progress/following/pair-cards.js';
import type {Progress} from '../progress/progress.js';
import {writeAtomically} from '../support/atomic-write.js';
import {causeOf, UserError} from '../support/errors.js';
import {collapseSpaces} from '../support/text.js';
import {makeFolder} from '../support/trees.js';
import type {Catalogue} from './catalogue.js';
import {successorsIn} from './successors.js';

export function createDeck(catalogue: Catalogue, title: string): DeckFile {
	const path = markdownPathsIn(catalogue.folder)(title);
	try {
		makeFolder(catalogue.folder);
		writeAtomically(path, [frontMatter(collapseSpaces(title))]);
	} catch (error) {
		throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
	}
	catalogue.refresh();
	return catalogue.reopen(path);
}

/** The card as it is on disk now, or the one that stands in its place. */
export function findAgain(catalogue: Catalogue, card: Card): Card | undefined {
	const deck = catalogue.reopen(card.file.path);
	return deck === card.file ? card : successorsIn(card.file, deck)(card)?.card;
}

/** For an action that makes no sense without the card. */
export function currentCard(catalogue: Catalogue, card: Card): Card {
	const found = findAgain(catalogue, card);
	if (!found) throw new UserError('This card is no longer in its file.');
	return found;
}

/** The card's note as a form shows it, with the category that it takes from its deck. */
export function noteOf({origin, category}: Card): Note {
	return {...origin.note, category};
}

/** `cards` has what each card of the note became, by its old id. */
export type Edit = {before: Fields; after: Fields; cards: ReadonlyMap<CardId, Card>};

/** Changes the note of a card that is as its file has it. However much its cards change, they keep their history. */
export function editNote(catalogue: Catalogue, progress: Progress, card: Card, fields: Fields): Edit {
	const {note, file} = card.origin;
	const changed = changeNote(card, fields);
	const pairs = pairCardsOfNote(cardsOf(note, file), cardsOf(changed, file));
	progress.linkEdits(pairs);
	const saved = new Map(catalogue.reopen(file.path).cards.map(card => [card.id, card]));
	return {
		before: noteOf(card),
		after: {...changed, category: changed.category || file.category},
		cards: new Map([...pairs].map(([before, after]) => [before.id, saved.get(after.id) ?? after])),
	};
}

/** Puts back the fields that an edit changed, and no others. It refuses if one of those has changed again. */
export function revertEdit(catalogue: Catalogue, progress: Progress, card: Card, {before, after}: Edit): Edit {
	const current = currentCard(catalogue, card);
	const changedSince = changedFields(after, noteOf(current));
	const overtaken = changedFields(before, after).find(name => changedSince.includes(name));
	if (overtaken) throw new UserError(`The ${overtaken} has been changed in its file since, so the edit stays.`);
	return editNote(catalogue, progress, current, withChanges(noteOf(current), after, before));
}
