import {asRead, checksumOf} from '../../anki/entries.js';
import type {Incoming, Taken} from '../../anki/import/taken.js';
import {viewAsRead} from '../../anki/merge/ours.js';
import {topDeckOf} from '../../decks/anki-notes/names.js';
import {entryIdOf} from '../../decks/anki-notes/version.js';
import {answerFieldsIn, type Viewed} from '../../decks/anki-notes/view.js';
import {deckOf} from '../../decks/deck-file.js';
import type {CardId} from '../../model/card-id.js';
import {groupBy} from '../../support/collections.js';
import {adoptedView, type Earlier} from './adopt.js';

/** `deleted` are the note's cards that seem to have been deleted here. */
export function takeEarlier(incoming: Incoming, earlier: readonly Earlier[], deleted: Map<number, CardId>): Taken {
	const {note, theirs} = incoming;
	const id = entryIdOf(note.guid);
	for (const {source} of earlier) deleted.delete(source.ord);
	const view = adoptedView(note, theirs, earlier).filter(({ords}) => !ords.every(ord => deleted.has(ord)));
	const placeOf = ({ords}: Viewed): Earlier =>
		earlier.find(({source}) => ords.includes(source.ord)) ?? (earlier[0] as Earlier);
	const byNote = groupBy(view, viewed => placeOf(viewed).card.origin.note);
	const changes = [...groupBy(earlier, ({card}) => card.origin.note)].flatMap(([old, [first]]) => {
		const entries = (byNote.get(old) ?? []).flatMap(({entry}) => asRead({...entry, id, category: old.category}) ?? []);
		// An entry goes only when another has taken its cards.
		const isCovered = view.some(({ords}) => ords.includes(first?.source.ord ?? -1));
		return first && isCovered ? {deck: deckOf(first.card), change: {note: old, entries}} : [];
	});
	return {
		home: deckOf((earlier[0] as Earlier).card).importMark?.deck ?? topDeckOf(note.cards[0]?.deck ?? ''),
		here: new Map(earlier.map(({source, card}) => [source.ord, card])),
		pristine: new Set(viewAsRead(theirs, note.cards).map(({entry}) => checksumOf(entry))),
		changes,
		deleted,
		answerFields: answerFieldsIn(view, theirs),
		former: new Map(earlier.map(({source, former}) => [source.ord, former])),
		isAdopted: true,
	};
}
