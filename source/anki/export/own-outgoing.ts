// A note that was written here as it goes out. It keeps the guid that it has in Anki, so that it is updated there.

import type {Version} from '../../decks/anki-notes/version.js';
import {deckOf} from '../../decks/deck-file.js';
import type {Lineage} from '../../progress/states/lineage.js';
import type {KeptFile} from '../kept/kept-file.js';
import type {SentVersions} from '../kept/sent.js';
import {guidOf, type KnownCard, knownCardEvent} from '../known-cards.js';
import {laidOver, shownByOwn} from '../merge/own-notes.js';
import {mergeVersions} from '../merge/versions.js';
import {ankiDeckOf} from './deck-names.js';
import {deckFor, type Outgoing} from './outgoing.js';
import type {NumberedCard, OwnNote} from './to-anki-notes.js';

/** `taken` has the guids that have gone out so far. */
type Setting = {own: KeptFile; sent: SentVersions; taken: Set<string>};

export function latestKnown({events}: Lineage): KnownCard | undefined {
	return events.findLast(event => event.kind === 'anki');
}

function guidFor(
	cards: readonly NumberedCard[],
	known: ReadonlyArray<KnownCard | undefined>,
	taken: Set<string>,
): string {
	const wanted = [
		...cards.flatMap(({ord}, index) => (known[index]?.ord === ord ? known[index].guid : [])),
		guidOf((cards[0] as NumberedCard).card),
	];
	const guid = wanted.find(other => !taken.has(other)) ?? `${wanted.at(-1)}-${taken.size}`;
	taken.add(guid);
	return guid;
}

/** `lineages` are those of the note's cards. `news` are the events that say which Anki card each has become. */
export function ownOutgoing(
	{version: written, cards}: OwnNote,
	lineages: readonly Lineage[],
	{own, sent, taken}: Setting,
): {note: Outgoing; mod: number; news: KnownCard[]} {
	const known = lineages.map(latestKnown);
	const guid = guidFor(cards, known, taken);
	const note = own.get(guid);
	const asKept = note && own.versionOf(note);
	const fits =
		asKept?.type.isCloze === written.type.isCloze && asKept.type.templates.length >= written.type.templates.length;
	const base = note?.base && own.versionOf(note.base);
	const laid = (kept: Version): Version =>
		base ? mergeVersions(base, laidOver(base, written), kept) : laidOver(kept, written);
	const version = fits ? laid(asKept) : written;
	const shown = cards.map(({ord}) => shownByOwn(version, ord));
	const isAsKnown = (index: number): boolean =>
		known[index]?.guid === guid && known[index].ord === cards[index]?.ord && known[index].shown === shown[index];

	// The log tells of what another machine has sent or taken.
	const knownMod = Math.max(0, ...known.map(event => (event?.guid === guid ? Math.floor(event.at / 1000) : 0)));
	const byLog =
		knownMod > 0
			? {mod: knownMod, version: cards.every((_, index) => isAsKnown(index)) ? version : undefined}
			: undefined;
	const mod = sent.timeFor(guid, version, note && note.mod >= knownMod ? {mod: note.mod, version: asKept} : byLog);
	const outgoing = cards.map(({card, ord}, index) => {
		const kept = fits
			? note?.cards.find(other => other.ord === ord && lineages[index]?.group.includes(other.card ?? card.id))
			: undefined;
		return {
			ord,
			card,
			kept,
			history: card.id,
			deck: kept ? deckFor(card, [kept], kept) : ankiDeckOf(deckOf(card), card.category),
		};
	});
	return {
		note: {guid, version, cards: outgoing, kept: note && asKept && {id: note.id, mod: note.mod, version: asKept}},
		mod,
		news: cards.flatMap(({card, ord}, index) =>
			isAsKnown(index) ? [] : knownCardEvent(card.id, {guid, ord}, shown[index] as string, mod * 1000),
		),
	};
}
