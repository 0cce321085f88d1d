// Finds the card of ours that each card of a package is, so that nothing is doubled.

import {existsSync} from 'node:fs';
import {type DeckFile, readFoundFile} from '../decks/deck-file.js';
import {decode} from '../decks/encoding.js';
import {findDeckFiles} from '../decks/folder.js';
import {readBytes} from '../decks/read-bytes.js';
import {SettingsFiles} from '../decks/settings/resolve.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {EventLog} from '../progress/event-log.js';
import {followEdits} from '../progress/follow-edits.js';
import {exportedPaths} from '../progress/local-notes.js';
import {groupBy, maxBy, uniqueBy} from '../support/collections.js';
import {collapseSpaces} from '../support/text.js';
import {sourceIdOf} from './history.js';
import {type ComparedField, cardOfGuid, changedBetween, keyOf, shownBy} from './known-cards.js';
import type {Incoming} from './to-notes.js';

export type Match = {
	incoming: Incoming;
	/** The id that its history goes to. */
	id: CardId;
	/** As it stands in a deck. Without it, the card is new, or was deleted here. */
	card?: Card;
	isDeleted?: boolean;
	/** What is to be taken over from Anki. */
	changed: readonly ComparedField[];
	/** What to note of it, and at what time, unless the log has that already. */
	news?: {shown: string; at: number};
};

/** Front matter by which a file tells, under any name, which Anki deck it came from. */
export function markOf(deck: string): string {
	return `anki-deck: ${JSON.stringify(collapseSpaces(deck))}`;
}

/** The decks of the folder, and those that were exported from here, as a package may be theirs coming back. */
export function surveyDecks(folder: string, log: EventLog, isReturning: boolean): DeckFile[] {
	const paths = [folder, ...(isReturning ? exportedPaths(log) : [])].filter(path => existsSync(path));
	const files = uniqueBy(
		paths.flatMap(path => findDeckFiles(path)),
		({path}) => path,
	).filter(({kind}) => kind === 'deck' || kind === 'workbook');
	const settingsFiles = new SettingsFiles();
	const decks = files.map(file => readFoundFile(file, settingsFiles, card => !!log.cache.statesOf([card])[0]));
	for (const deck of decks) followEdits(log, deck);
	return decks;
}

function marksIn({path, isMarkdown}: DeckFile): string[] {
	return (
		(isMarkdown &&
			decode(readBytes(path).bytes)
				.text.slice(0, 5000)
				.match(/^anki-deck: .*/gm)) ||
		[]
	);
}

export function matchCards(cards: readonly Incoming[], decks: readonly DeckFile[], log: EventLog): Match[] {
	const present = new Map(decks.flatMap(deck => deck.cards.map(card => [card.id, card] as const)).reverse());
	const presentForm = (id: CardId | undefined): Card | undefined =>
		id && present.size > 0
			? (present.get(id) ?? [...log.eventsAround(id).cards].map(form => present.get(form)).findLast(Boolean))
			: undefined;
	const marks = new Set(decks.flatMap(marksIn));
	const knownByKey = groupBy(log.ankiCards(), keyOf);
	const origins =
		present.size + marks.size > 0 ? log.cardsOfEvents(cards.map(({source}) => sourceIdOf(source))) : undefined;
	const isHome = cards.some(
		({isOurs, source}) => isOurs && present.has(knownByKey.get(keyOf(source))?.at(-1)?.card as CardId),
	);
	const claimed = new Map<Card, CardId>();

	return cards.map((incoming): Match => {
		const {source, fields, id, formerId, deck, isOurs} = incoming;
		const [shown, changedAt] = [shownBy(fields), Math.min(source.noteMod * 1000, Date.now())];
		const known = knownByKey.get(keyOf(source)) ?? [];
		const latest = maxBy(known, ({at}) => at);
		// A package may be older than our last export, and then shows a text that has been seen before.
		const unchanged =
			latest?.shown === shown
				? latest
				: changedAt > (latest?.at ?? 0)
					? undefined
					: known.find(other => other.shown === shown);
		const earlier = (unchanged ?? latest)?.card ?? origins?.get(sourceIdOf(source));
		const news = unchanged ? undefined : {shown, at: Math.max(changedAt, (latest?.at ?? 0) + 1)};
		const found =
			(unchanged ? undefined : present.get(id)) ??
			presentForm(earlier) ??
			present.get(id) ??
			(earlier ? undefined : (present.get(formerId as CardId) ?? cardOfGuid(source, present)));
		// The first release made one card of several, if they differ only in what it lost. The first of them takes its place.
		const isTaken = !latest && !!found && found.id !== id && (claimed.get(found) ?? id) !== id;
		if (!found || isTaken) {
			const isDeleted = !isTaken && !!earlier && (marks.has(markOf(deck)) || (isOurs && isHome));
			return {
				incoming,
				id: isDeleted ? earlier : id,
				isDeleted,
				changed: [],
				news: isDeleted || earlier === id ? news : {shown, at: Math.max(changedAt, (latest?.at ?? 0) + 1)},
			};
		}
		claimed.set(found, id);
		// The first release noted no texts. Its card is put right only if the learner has not edited it.
		const isAsImported = found.id !== id && (found.id === earlier || found.id === formerId);
		const changed = unchanged
			? []
			: latest
				? changedBetween(latest.shown, shown)
				: isAsImported
					? (['question', 'answer', ...(found.note ? [] : ['note'])] as ComparedField[])
					: [];
		return {incoming, id: found.id, card: found, changed, news};
	});
}
