// A kept note with what has been changed in its entries.

import {toHtml} from '../../content/html/from-parts.js';
import {parse} from '../../content/parse.js';
import {tidyText} from '../../decks/anki-notes/filling.js';
import type {Version} from '../../decks/anki-notes/version.js';
import {type CardPlace, type Viewed, viewOf} from '../../decks/anki-notes/view.js';
import type {CardFile} from '../../model/card.js';
import type {Entry} from '../../model/note.js';
import {asRead, checksumOf, firstCardOf, type Tied} from '../entries.js';
import type {ExportedMedia} from '../export/media.js';
import type {Placement} from '../kept/kept-note.js';
import {type AsInAnki, withEdits} from './carry.js';

export function asInAnki(file: CardFile, media: ExportedMedia): AsInAnki {
	return text => tidyText(toHtml(parse(text, file), {nameOf: part => media.nameOf(part, file)}));
}

/** The entries of a version as a deck would give them back, so that they can be compared with a deck's. */
export function viewAsRead(version: Version, cards: readonly CardPlace[]): Viewed[] {
	return viewOf(version, cards).entries.flatMap(viewed => {
		const entry = asRead(viewed.entry);
		return entry ? {...viewed, entry} : [];
	});
}

type Cards = ReadonlyArray<CardPlace & Placement>;

function isAsImported({note, cards}: Tied, kept: Cards): boolean {
	const checksum = checksumOf(note);
	return kept.some(card => cards.has(card.ord) && card.checksum === checksum);
}

/** `isStranded` says that some change has no field to go to. */
export function ourVersion(
	base: Version,
	kept: Cards,
	entries: readonly Tied[],
	media: ExportedMedia,
): {version: Version; isStranded: boolean} {
	const edited = entries.filter(tied => !isAsImported(tied, kept));
	if (edited.length === 0) return {version: base, isStranded: false};
	const view = viewAsRead(base, kept);
	const pairs = edited.flatMap(({note, slot}): Array<[Viewed, Entry]> => {
		const viewed = view.find(({entry}) => entry.slot === slot);
		return viewed ? [[viewed, note]] : [];
	});
	return withEdits(base, pairs, asInAnki(firstCardOf(edited[0] as Tied).file, media));
}
