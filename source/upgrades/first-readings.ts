// The first release noted which cards a file had, but not the file's hash, and it read every older encoding as
// Windows-1252. So the cards that differ now may have been edited, or only be read in a better way.

import {resolve} from 'node:path';
import {uniqBy} from 'es-toolkit';
import type {Profile} from '../catalogue/profile.js';
import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import {encode} from '../decks/encoding.js';
import {findDeckFiles} from '../decks/folder.js';
import type {CardText} from '../model/card-id.js';
import {linkStudied, successionsOf} from '../progress/following/links.js';
import {pairRereadings} from '../progress/following/pair-cards.js';
import {Pairing} from '../progress/following/pairing.js';
import type {EventLog} from '../progress/log/event-log.js';
import {UserError} from '../support/errors.js';
import {loadLibrary} from '../support/libraries.js';

function followRereading(log: EventLog, {path, cards, encoding}: DeckFile): void {
	const before = log.index.cardsAt(path);
	const known = new Set(before.map(({id}) => id));
	const present = new Set(cards.map(({id}) => id));
	const went = new Set<CardText>(before.filter(({id}) => !present.has(id)));
	const came = uniqBy(cards, ({id}) => id).filter(({id}) => !known.has(id));
	const pairing = new Pairing<CardText, CardText>([...went], came);
	if (encoding && !encoding.name.startsWith('utf')) {
		pairing.pass(card => {
			const text = `${card.question} ${card.answer}`;
			const misread = went.has(card) ? text : loadLibrary('iconv-lite').decode(encode(text, encoding), 'windows-1252');
			return misread.replaceAll(/[^\p{L}\p{N}]+/gu, '');
		});
	}
	pairRereadings(pairing);
	linkStudied(log, successionsOf(pairing.pairs));
	log.database.run("UPDATE decks SET digest = '' WHERE path = ?", path);
}

/** Links the cards of the decks under a path that the first release was the last to read. */
export function followFirstReadings({progress, settingsFiles}: Profile, given: string | undefined): void {
	const query = 'SELECT group_concat(json_quote(path)) FROM decks WHERE digest IS NULL';
	const waiting = new Set(progress.write(log => log.database.list<string>(query)));
	if (given === undefined || ![...waiting].some(path => path.startsWith(resolve(given)))) return;
	try {
		for (const found of findDeckFiles(given).filter(({path}) => waiting.has(path))) {
			const deck = readFoundFile(found, settingsFiles);
			progress.write(log => followRereading(log, deck));
		}
	} catch (error) {
		// The command says so itself.
		if (!(error instanceof UserError)) throw error;
	}
}
