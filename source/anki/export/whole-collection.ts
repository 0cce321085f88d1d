// A collection package replaces all that Anki has, so it is refused when that would lose something.

import {basename} from 'node:path';
import type {DeckFile} from '../../decks/deck-file.js';
import {importVersion} from '../../decks/formats/markdown/import-mark.js';
import {factOf} from '../../progress/local-facts.js';
import type {Progress} from '../../progress/progress.js';
import {UserError} from '../../support/errors.js';
import {plural} from '../../support/text.js';
import {keptEnding} from '../kept/kept-file.js';
import type {Shelf} from '../kept/shelf.js';
import {isOwnGuid} from '../known-cards.js';
import type {KeptNotes} from './outgoing.js';
import {latestKnown} from './own-outgoing.js';

const advice = 'Export the collection from Anki and run "flashcards import" on it, and then export again.';

type Setting = {kept: KeptNotes; shelf: Shelf; progress: Progress; force: boolean};

function checkFields(deck: DeckFile, {kept, shelf: {own}, progress, force}: Setting): void {
	const loose = deck.cards.filter(
		card => !kept.holds(card) && !card.isReversed && (deck.importMark || card.origin.note.slot),
	);
	if (loose.length === 0) return;
	const guids = progress
		.require(log => log.lineagesOf(loose.map(({id}) => id)))
		.map(lineage => latestKnown(lineage)?.guid);
	const isOwn = (guid: string | undefined): boolean => guid !== undefined && (isOwnGuid(guid) || own.has(guid));
	const foreign = loose.filter(
		({origin}, index) => origin.note.slot || (guids[index] !== undefined && !isOwn(guids[index])),
	);
	if ((deck.importMark?.version ?? importVersion) < importVersion && (foreign.length > 0 || !guids.some(isOwn))) {
		throw new UserError(
			`${deck.path} was imported without its note types and some of its fields, which this export would erase in Anki. ${advice}`,
		);
	}
	if (foreign.length > 0 && !force) {
		throw new UserError(
			`${deck.path} has ${plural(foreign.length, 'card')} from Anki whose note is not kept here, so this export would erase fields in Anki. ${advice} If Anki no longer has them, use --force.`,
		);
	}
}

export function checkWholeCollection(decks: readonly DeckFile[], setting: Setting): void {
	for (const deck of decks) checkFields(deck, setting);
	const others = setting.shelf.files
		.filter(file => !setting.kept.files.includes(file))
		.map(({path}) => basename(path, keptEnding));
	if (others.length > 0 && !setting.force) {
		throw new UserError(
			`This export lacks ${others.slice(0, 3).join(', ')}, which came from Anki and would be erased there. Export the whole folder, or use --force.`,
		);
	}
	if (!setting.force && setting.progress.require(log => factOf(log, 'awaits import'))) {
		throw new UserError(
			`Nothing has been imported since the last export, so this one would replace any answers and edits made in Anki since then. ${advice} If there are none, use --force.`,
		);
	}
}
