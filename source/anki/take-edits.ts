// Brings what was changed in Anki into the decks that have those cards.

import {keepNumberedGaps} from '../content/numbered-gaps.js';
import {type DeckFile, deckOf} from '../decks/deck-file.js';
import {changeNotes} from '../decks/edit.js';
import {changedFields} from '../decks/fields.js';
import type {Card} from '../model/card.js';
import {cardsOf} from '../model/cards-of.js';
import type {Fields, Note} from '../model/note.js';
import {pairCards} from '../progress/edits.js';
import type {EventLog} from '../progress/event-log.js';
import {linkingEvents} from '../progress/links.js';
import {groupBy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import type {Match} from './match-cards.js';

/** `numbers` are those of the gaps that the note is to have. */
function editedFields(note: Note, matches: readonly Match[], numbers: readonly number[]): Fields {
	const fields: Fields = {...note};
	const match = matches.find(({card}) => !card?.isReversed) ?? (matches[0] as Match);
	const theirs = match.incoming.fields;
	for (const name of match.changed) {
		if (note.kind === 'cloze' && (name === 'question' || name === 'answer')) {
			if (theirs.cloze) fields.question = keepNumberedGaps(theirs.cloze.text, numbers);
		} else if (name === 'question' || name === 'answer') {
			fields[match.card?.isReversed ? (name === 'question' ? 'answer' : 'question') : name] = theirs[name];
		} else {
			Object.assign(fields, {[name]: name === 'hint' && theirs.cloze ? theirs.cloze.hint : theirs[name]});
		}
	}
	return fields;
}

function editDeck(deck: DeckFile, edits: ReadonlyMap<Note, Fields>, log: EventLog): void {
	const changed = changeNotes(deck, edits);
	const inOrder = [...edits.keys()].sort((one, other) => one.start - other.start);
	log.append(
		linkingEvents(
			inOrder.flatMap((note, index) => [...pairCards(cardsOf(note, deck), cardsOf(changed[index] as Note, deck))]),
			card => log.eventsAround(card).events,
		),
	);
}

/** Returns the number of notes changed, and the matches whose deck could not take their change. */
export function takeEdits(matches: readonly Match[], log: EventLog): {edited: number; refused: Match[]} {
	const result = {edited: 0, refused: [] as Match[]};
	const changed = matches.filter(({card, changed}) => card && changed.length > 0);
	const siblings = groupBy(changed.length > 0 ? matches : [], ({incoming}) => incoming.source.guid);
	for (const [deck, own] of groupBy(changed, ({card}) => deckOf(card as Card))) {
		const edits = new Map<Note, Fields>();
		for (const [note, ofNote] of groupBy(own, ({card}) => (card as Card).origin.note)) {
			const family = siblings.get(ofNote[0]?.incoming.source.guid ?? '') ?? [];
			const numbers = family.flatMap(({card, isDeleted, incoming}) =>
				(card ? card.origin.note === note : !isDeleted) ? incoming.source.ord + 1 : [],
			);
			const fields = editedFields(note, ofNote, numbers);
			if (changedFields(note, fields).length > 0) edits.set(note, fields);
		}
		try {
			if (edits.size > 0) editDeck(deck, edits, log);
			result.edited += edits.size;
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			result.refused.push(...own);
		}
	}
	return result;
}
