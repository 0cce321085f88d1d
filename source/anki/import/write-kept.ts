// Stages the files of kept notes.

import {maxBy, uniqBy} from 'es-toolkit';
import {topDeckOf} from '../../decks/anki-notes/names.js';
import {type NoteType, noteTypeOf} from '../../decks/anki-notes/note-type.js';
import type {AnkiCard, LogRow} from '../../decks/anki-notes/schema.js';
import {textOfVersion} from '../../decks/anki-notes/version.js';
import {groupBy} from '../../support/collections.js';
import {compareText} from '../../support/text.js';
import type {Head, KeptFile} from '../kept/kept-file.js';
import {type KeptCard, type KeptNote, logOf, type Placement} from '../kept/kept-note.js';
import type {Collection} from '../package/collection.js';
import {byTime} from '../review-rows.js';
import type {Incoming} from './taken.js';

/** Reviews are only ever added, and each side's card stands if it was changed later. */
function mergedCard(card: AnkiCard, kept: KeptCard | undefined, {logs, hasScheduling}: Collection): KeptCard {
	const log = logs.textOf(card.id);
	// Far quicker than a spread with more keys after it.
	if (!kept) return Object.assign({log}, card);
	const rows =
		kept.log === log ? undefined : uniqBy([...(JSON.parse(log) as LogRow[]), ...logOf(kept)], ([time]) => time);
	const newer = card.mod < kept.mod ? kept : hasScheduling ? card : {...kept, deck: card.deck};
	return {...kept, ...newer, log: rows ? JSON.stringify(rows.sort(byTime)) : log};
}

/** `base` is for a note whose deck could not take its change. */
export function keptNoteOf(
	{note, theirs, kept, isOlder}: Incoming,
	placementOf: (ord: number) => Placement,
	base: KeptNote['base'],
	collection: Collection,
): KeptNote {
	const old = kept?.note.cards ?? [];
	const given = note.cards.map(card =>
		mergedCard(
			card,
			old.find(({ord}) => ord === card.ord),
			collection,
		),
	);
	const cards = isOlder ? old.map(card => given.find(({ord}) => ord === card.ord) ?? card) : given;
	const {id, mod} = isOlder && kept ? kept.note : note;
	for (const card of cards) Object.assign(card, placementOf(card.ord));
	return {guid: note.guid, id, mod, type: theirs.type.key, ...textOfVersion(theirs), base, cards};
}

/** Of those with one id, the one that was changed last. What a whole collection lacks was deleted in Anki, and goes. */
function newest<Item extends {id: number; mod?: number}>(
	given: readonly Item[],
	kept: readonly Item[],
	isWhole: boolean,
): Item[] {
	const groups = groupBy([...given, ...kept], ({id}) => id);
	const standing = [...groups.values()].filter(group => !isWhole || given.includes(group[0] as Item));
	return standing.map(group => maxBy(group, ({mod = 0}) => mod) as Item).sort((one, other) => one.id - other.id);
}

/** What of a package goes into one file. `takesRest` is for the one that also gets what no note needs. */
export type Share = {
	types: ReadonlySet<NoteType>;
	topDecks: ReadonlySet<string>;
	media: Iterable<string>;
	strays: Head['strays'];
	takesRest: boolean;
};

export function headFor(
	{head}: KeptFile,
	share: Share,
	{setup, hasScheduling}: Collection,
	isWhole: boolean,
	allTopDecks: ReadonlySet<string>,
): Head {
	const isOwn = (name: string): boolean =>
		share.topDecks.has(topDeckOf(name)) || (share.takesRest && !allTopDecks.has(topDeckOf(name)));
	const decks = setup.decks.filter(({name}) => isOwn(String(name)));
	const presets = setup.presets.filter(({id}) => share.takesRest || decks.some(({conf}) => conf === id));
	// Without scheduling, Anki also leaves out the presets, and gives every deck the default one.
	const isAdding = !hasScheduling && head.collection !== undefined;
	const ifNew = <Item extends {id: number}>(given: Item[], kept: Item[]): Item[] =>
		isAdding ? given.filter(({id}) => !kept.some(other => other.id === id)) : given;
	const types = [...share.types, ...head.types.map(noteTypeOf)];
	const {config, createdAt} = setup;
	return {
		// Keeps the order of the keys, so that a head which has not changed has the same JSON.
		...head,
		types: [...groupBy(types, ({key}) => key).values()]
			.map(group => maxBy(group, ({model}) => model.mod ?? 0) as NoteType)
			.sort((one, other) => compareText(one.key, other.key))
			.map(({model, imported}) => ({model, imported})),
		decks: newest(ifNew(decks, head.decks), head.decks, isWhole),
		presets: newest(ifNew(presets, head.presets), head.presets, isWhole),
		collection: isWhole ? {config, createdAt, isWhole} : (head.collection ?? {config, createdAt, isWhole}),
		media: [...new Set([...head.media, ...share.media])].sort(),
		strays: {...head.strays, ...share.strays},
	};
}
