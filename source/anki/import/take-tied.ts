// Brings what Anki has changed in a note into the entries that show it.

import {uniqBy} from 'es-toolkit';
import {categoryOf} from '../../decks/anki-notes/names.js';
import {entryIdOf, saysTheSame} from '../../decks/anki-notes/version.js';
import {answerFieldsIn, type CardPlace, type Viewed} from '../../decks/anki-notes/view.js';
import {deckOf} from '../../decks/deck-file.js';
import {fieldsOf} from '../../decks/fields.js';
import type {Change} from '../../decks/revise.js';
import type {Entry} from '../../model/note.js';
import {asRead, checksumOf, firstCardOf, type Tied} from '../entries.js';
import {following} from '../merge/carry.js';
import {ourVersion, viewAsRead} from '../merge/ours.js';
import {commonVersion, mergeVersions, nearestTo} from '../merge/versions.js';
import {hasNewConflict} from '../merge/words.js';
import type {Incoming, Surroundings, Taken} from './taken.js';

const placesOf = (cards: readonly CardPlace[]): string => cards.map(({ord, deck}) => `${ord} ${deck}`).join();

/** The note as it was when the entries were last in step with it, with the changes made here, and with those of both sides. */
type Views = Record<'base' | 'ours' | 'merged', readonly Viewed[]>;

function followed({note, slot}: Tied, views: Views, category: string): Entry | undefined {
	const entryIn = (view: readonly Viewed[]): Viewed['entry'] | undefined =>
		view.find(({entry}) => entry.slot === slot)?.entry;
	const base = entryIn(views.base);
	const ours = entryIn(views.ours);
	const merged = entryIn(views.merged);
	if (!merged) return undefined;
	// First it takes what was changed in its siblings, which may show the same fields.
	const inStep = base && ours ? following(base, note, ours) : note;
	return asRead({...following(ours ?? note, inStep, merged), category});
}

function changesFor(
	{note: source, kept}: Incoming,
	entries: readonly Tied[],
	views: Views,
): NonNullable<Taken['changes']> {
	const deletedOrds = new Set(
		kept?.note.cards
			.filter(({ord, hasEntry}) => hasEntry && !entries.some(({cards}) => cards.has(ord)))
			.map(({ord}) => ord),
	);
	const id = entryIdOf(source.guid);
	const added = views.merged.filter(
		({entry, ords}) => !entries.some(({slot}) => slot === entry.slot) && !ords.every(ord => deletedOrds.has(ord)),
	);
	const changes = entries.flatMap(tied => {
		const {note, cards} = tied;
		const deckIn = (all: ReadonlyArray<{ord: number; deck: string}> | undefined): string | undefined =>
			all?.find(({ord}) => cards.has(ord))?.deck;
		const was = deckIn(kept?.note.cards);
		const is = deckIn(source.cards);
		const hasMoved = was !== undefined && is !== undefined && categoryOf(was) !== categoryOf(is);
		const fields = followed(tied, views, hasMoved ? categoryOf(is) : note.category);
		const isSame =
			fields &&
			checksumOf(fields) === checksumOf(note) &&
			fields.category === note.category &&
			String(fields.also ?? '') === String(note.also ?? '');
		// A text with gaps may have become one entry for each, or the other way round.
		const isSuperseded = !fields && added.some(({ords}) => ords.some(ord => cards.has(ord)));
		const change: Change | undefined = isSuperseded
			? {note, entries: []}
			: fields && !isSame
				? {note, fields}
				: undefined;
		return change ? {deck: deckOf(firstCardOf(tied)), change} : [];
	});
	if (added.length === 0) return changes;
	const addition = {entries: added.map(({entry}) => ({...entry, id}))};
	return [...changes, {deck: deckOf(firstCardOf(entries[0] as Tied)), change: addition}];
}

export function takeTied(incoming: Incoming, entries: readonly Tied[], {shelf, sent, media}: Surroundings): Taken {
	const {note, theirs, kept, isOlder} = incoming;
	const {path} = firstCardOf(entries[0] as Tied).file;
	const taken: Taken = {
		home: kept?.file ?? shelf.beside(path),
		here: new Map(entries.flatMap(({cards}) => [...cards])),
		isMisplaced: entries.some(tied => tied.isMisplaced),
	};
	const shown = kept && (kept.note.base ?? kept.note);
	const base = kept && shown ? kept.file.versionOf(shown) : theirs;
	const isUnchanged =
		kept &&
		base.type.key === theirs.type.key &&
		saysTheSame(base, theirs) &&
		placesOf(kept.note.cards) === placesOf(note.cards);
	if (isUnchanged || isOlder) return taken;

	const keptCards = kept?.note.cards ?? note.cards;
	const {version: ours} = ourVersion(base, keptCards, entries, media);
	// Where the kept note is lost, nothing says who changed what.
	const ancestor = kept
		? nearestTo(theirs, [base, ...sent.ancestorsOf(note.guid, base.type, note.mod, kept.note.mod)])
		: undefined;
	const merged = mergeVersions(ancestor ?? commonVersion(ours, theirs), ours, theirs);
	const allCards = uniqBy([...note.cards, ...keptCards], ({ord}) => ord)
		.map(({ord, deck}) => ({ord, deck, answerField: kept?.note.cards.find(card => card.ord === ord)?.answerField}))
		.sort((one, other) => one.ord - other.ord);
	const views = {
		base: viewAsRead(base, keptCards),
		ours: viewAsRead(ours, keptCards),
		merged: viewAsRead(merged, allCards),
	};
	const changes = changesFor(incoming, entries, views);
	// Text that no field holds can meet Anki's only in the entry.
	const conflictsInEntry = changes.some(
		({change}) =>
			'fields' in change &&
			hasNewConflict(
				JSON.stringify(fieldsOf(change.fields)),
				JSON.stringify(fieldsOf(change.note)),
				theirs.fields.join(),
			),
	);
	return {
		...taken,
		changes,
		answerFields: answerFieldsIn(views.merged, merged),
		shown: shown && {type: shown.type, flds: shown.flds, tags: shown.tags},
		pristine: new Set(viewAsRead(theirs, allCards).map(({entry}) => checksumOf(entry))),
		hasConflict: conflictsInEntry || hasNewConflict(merged.fields.join(), ours.fields.join(), theirs.fields.join()),
	};
}
