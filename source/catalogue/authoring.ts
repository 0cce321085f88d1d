// Changes to decks made from inside the app.

import {mkdirSync} from 'node:fs';
import {replaceCard, writtenForm} from '../decks/edit.js';
import {unusedMarkdownPath} from '../decks/file-names.js';
import {frontMatter} from '../decks/formats/markdown/write.js';
import type {CardFields} from '../decks/parsed-deck.js';
import {type CardText, cardIdOf} from '../progress/card-id.js';
import {findEdits} from '../progress/edits.js';
import {linkEdits} from '../progress/follow-edits.js';
import type {Progress} from '../progress/progress.js';
import {writeAtomically} from '../support/atomic-write.js';
import {causeOf, UserError} from '../support/errors.js';
import {collapseSpaces} from '../support/text.js';
import type {Catalogue} from './catalogue.js';
import type {OpenDeck, PlacedCard} from './open-deck.js';

export function createDeck(catalogue: Catalogue, title: string): OpenDeck {
	const path = unusedMarkdownPath(catalogue.folder, title);
	try {
		mkdirSync(catalogue.folder, {recursive: true});
		writeAtomically(path, [frontMatter(collapseSpaces(title))]);
	} catch (error) {
		throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
	}
	catalogue.refresh();
	return catalogue.reopen(path);
}

function find(deck: OpenDeck, text: CardText): PlacedCard | undefined {
	const card = deck.cards[deck.ids.indexOf(cardIdOf(text))];
	return card && {deck, card};
}

/** A card as it is on disk now, should its file have changed since it was read. */
export function relocate(catalogue: Catalogue, {deck: old, card}: PlacedCard): PlacedCard | undefined {
	const deck = catalogue.reopen(old.path);
	if (deck === old) return {deck, card};
	const known = new Set(old.cards.map(cardIdOf));
	const gained = deck.cards.filter(other => !known.has(cardIdOf(other)));
	return find(deck, card) ?? find(deck, findEdits([card], gained, deck.cards).get(card) ?? card);
}

/** Like `relocate`, for an action that makes no sense without the card. */
export function relocated(catalogue: Catalogue, placed: PlacedCard): PlacedCard {
	const found = relocate(catalogue, placed);
	if (!found) throw new UserError('This card is no longer in its file.');
	return found;
}

/** Writes the card anew. However much it changes, it keeps its history. */
export function editCard(
	catalogue: Catalogue,
	progress: Progress,
	{deck, card}: PlacedCard,
	fields: CardFields,
): PlacedCard | undefined {
	const written = writtenForm(deck, card);
	replaceCard(deck, card, fields);
	progress.write(log => linkEdits(log, [[written, fields]]));
	const isReversed = written.question !== card.question;
	return find(catalogue.reopen(deck.path), isReversed ? {question: fields.answer, answer: fields.question} : fields);
}

export function lineOf({deck, card}: PlacedCard): number {
	return deck.lines[deck.cards.indexOf(card)] ?? 1;
}
