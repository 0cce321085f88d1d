// Decides what a note of a package is: one that is here, one that was, or a new one.

import {existsSync} from 'node:fs';
import {topDeckOf} from '../../decks/anki-notes/names.js';
import type {NoteType} from '../../decks/anki-notes/note-type.js';
import type {AnkiNote} from '../../decks/anki-notes/schema.js';
import {entryIdOf, saysTheSame, type Version, versionOf} from '../../decks/anki-notes/version.js';
import {answerFieldsIn, type Viewed, viewOf} from '../../decks/anki-notes/view.js';
import {type Card, noFile} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import {cardsOf} from '../../model/cards-of.js';
import {blankNote} from '../../model/note.js';
import {earlierCardsOf} from '../../upgrades/imports/adopt.js';
import {takeEarlier} from '../../upgrades/imports/take-earlier.js';
import {withMisplacedPutRight} from '../entries.js';
import {isOwnType} from '../export/note-types.js';
import type {Kept} from '../kept/shelf.js';
import {takeOwn} from './take-own.js';
import {takeTied} from './take-tied.js';
import type {Incoming, Surroundings, Taken} from './taken.js';

const deckFor = ({cards}: AnkiNote, ord?: number): string =>
	topDeckOf((cards.find(card => card.ord === ord) ?? cards[0])?.deck ?? '');

/** Anki takes these tags off when it leaves scheduling out, so they are taken to be as they were. */
function withSchedulingTags(version: Version, kept: Version): Version {
	const lost = kept.tags.filter(tag => /^(?:marked|leech)$/i.test(tag) && !version.tags.includes(tag));
	return {...version, tags: [...version.tags, ...lost]};
}

export function incomingOf(note: AnkiNote, type: NoteType, kept: Kept | undefined, hasScheduling: boolean): Incoming {
	const version = versionOf(type, note);
	if (!kept) return {note, theirs: version, isOlder: false};
	const keptVersion = kept.file.versionOf(kept.note);
	if (note.mod < kept.note.mod) return {note, theirs: keptVersion, kept, isOlder: true};
	const hasOlderType =
		type.model.id === keptVersion.type.model.id &&
		(type.model.mod ?? 0) < (keptVersion.type.model.mod ?? 0) &&
		type.fields.join() === keptVersion.type.fields.join();
	const theirs = hasOlderType ? {...version, type: keptVersion.type} : version;
	return {note, theirs: hasScheduling ? theirs : withSchedulingTags(theirs, keptVersion), kept, isOlder: false};
}

/** A card that Anki has changed since comes back, and so do those of a deck whose file is gone. */
function deletedCards({note, theirs, kept}: Incoming, {here, sent}: Surroundings): Map<number, CardId> {
	const earlier = (ord: number): CardId | undefined => {
		if (kept) return kept.note.cards.find(card => card.ord === ord && card.hasEntry)?.card;
		const source = note.cards.find(card => card.ord === ord);
		const id = here.knownAs(note.guid, ord).at(-1)?.card ?? (source && here.untied.originOf(note.guid, source));
		return here.presentForm(id) ? undefined : id;
	};
	const deleted = new Map<number, CardId>();
	for (const {ord} of note.cards) {
		const id = earlier(ord);
		if (id) deleted.set(ord, id);
	}
	if (deleted.size === 0) return deleted;
	const hasDeck = here.hasDeckFrom(deckFor(note)) || (!!kept && existsSync(kept.file.deckPath));
	const isUnchanged =
		!kept ||
		[kept.file.versionOf(kept.note), ...sent.ancestorsOf(note.guid, theirs.type, note.mod)].some(version =>
			saysTheSame(version, theirs),
		);
	return hasDeck && isUnchanged ? deleted : new Map();
}

/** The cards of a note that the learner has already, in words of their own deck or of another note. It then needs no entry. */
function equalCards({note, kept}: Incoming, view: readonly Viewed[], {here}: Surroundings): Taken['here'] {
	if (here.present.size === 0 || view.length === 0) return undefined;
	const equals = view.flatMap(({entry, ords}) =>
		cardsOf({...blankNote(), ...entry}, noFile).map(({id}, index) => {
			const ord = ords[index] as number;
			const wasEqual =
				(kept?.note.cards.find(card => card.ord === ord)?.card ?? here.knownAs(note.guid, ord).at(-1)?.card) === id;
			return {ord, card: wasEqual ? here.presentForm(id) : here.present.get(id)};
		}),
	);
	return equals.every(({card}) => card) ? new Map(equals.map(({ord, card}) => [ord, card as Card])) : undefined;
}

function takeNew(incoming: Incoming, around: Surroundings): Taken {
	const {note, theirs, kept} = incoming;
	const home = kept?.file ?? deckFor(note);
	const deleted = deletedCards(incoming, around);
	const {entries, skipped} = viewOf(theirs, note.cards);
	const wanted = entries.filter(({ords}) => !ords.some(ord => deleted.has(ord)));
	const here = equalCards(incoming, wanted, around);
	if (here) return {home, here, deleted, skipped, isBorrowed: true};
	const id = entryIdOf(note.guid);
	for (const {entry, ords} of wanted) around.fresh.add(deckFor(note, ords[0]), Object.assign(entry, {id}));
	return {home, deleted, skipped, pristine: true, answerFields: answerFieldsIn(entries, theirs)};
}

export function takeNote(note: AnkiNote, type: NoteType, hasScheduling: boolean, around: Surroundings): Taken {
	const {here, shelf} = around;
	const tied = here.tied.size > 0 ? here.tied.get(entryIdOf(note.guid)) : undefined;
	const own =
		!tied && isOwnType(type)
			? takeOwn(incomingOf(note, type, shelf.findOwn(note.guid), hasScheduling), around)
			: undefined;
	if (own) return own;
	const incoming = incomingOf(note, type, shelf.find(note.guid), hasScheduling);
	const {theirs, kept} = incoming;
	const entries = withMisplacedPutRight(tied ?? [], kept?.note.cards ?? [], here.present);
	if (entries.length > 0) return takeTied(incoming, entries, around);
	const earlier = kept?.note.cards.some(card => card.hasEntry) ? [] : earlierCardsOf(note, theirs, here);
	return earlier.length > 0
		? takeEarlier(incoming, earlier, deletedCards(incoming, around))
		: takeNew(incoming, around);
}
