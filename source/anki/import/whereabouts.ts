// Finds the card of ours that an Anki card is, so that nothing is doubled.

import {existsSync} from 'node:fs';
import {dirname} from 'node:path';
import {uniqBy} from 'es-toolkit';
import {type DeckFile, readFoundFile} from '../../decks/deck-file.js';
import {findDeckFiles} from '../../decks/folder.js';
import {SettingsFiles} from '../../decks/settings/resolve.js';
import type {Card} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import {factOf} from '../../progress/local-facts.js';
import type {Progress} from '../../progress/progress.js';
import {followDecks} from '../../progress/readings.js';
import {groupBy, lazy} from '../../support/collections.js';
import {realPathOf} from '../../support/file-identity.js';
import {UntiedEntries} from '../../upgrades/imports/untied-entries.js';
import {type Tied, tiedEntriesAmong} from '../entries.js';
import {type KnownCard, keyOf} from '../known-cards.js';

/** The decks of the folder and, for a package that may be ours coming back, those that were exported from here. */
function surveyDecks(folder: string, progress: Progress, mayBeOurs: boolean): DeckFile[] {
	const paths = [folder, ...((mayBeOurs && progress.require(log => factOf(log, 'exported'))) || [])].filter(path =>
		existsSync(path),
	);
	const files = uniqBy(
		paths.flatMap(path => findDeckFiles(path)).filter(({kind}) => kind === 'deck' || kind === 'workbook'),
		({path}) => realPathOf(path),
	);
	const settingsFiles = new SettingsFiles(dirname(progress.path));
	const decks = files.map(file => readFoundFile(file, settingsFiles));
	followDecks(progress, folder, decks);
	return decks.filter(({whyNoDeck, importMark}) => !whyNoDeck || importMark);
}

export class Whereabouts {
	readonly decks: readonly DeckFile[];
	readonly present: ReadonlyMap<CardId, Card>;
	/** By the id in their `ID` lines. */
	readonly tied: ReadonlyMap<string, readonly Tied[]>;
	readonly untied: UntiedEntries;
	readonly #progress: Progress;
	readonly #known: ReadonlyMap<string, KnownCard[]>;

	/** Whether any card that has gone to Anki or come from it is here, as opposed to this being another machine's folder. */
	readonly isHome = lazy(() =>
		[...this.#known.values()].some(events => events.some(({card}) => this.present.has(card))),
	);

	constructor(folder: string, progress: Progress, mayBeOurs: boolean) {
		this.#progress = progress;
		this.decks = surveyDecks(folder, progress, mayBeOurs);
		const cards = this.decks.flatMap(deck => deck.cards);
		this.present = new Map(cards.toReversed().map(card => [card.id, card]));
		this.tied = tiedEntriesAmong(cards);
		this.untied = new UntiedEntries([...this.present.values()], progress);
		this.#known = groupBy(
			progress.require(log => log.ankiCards()).sort((one, other) => one.at - other.at),
			keyOf,
		);
	}

	/** What the log says of an Anki card that no entry is tied to, the latest last. */
	knownAs(guid: string, ord: number): readonly KnownCard[] {
		return this.#known.get(keyOf({guid, ord})) ?? [];
	}

	/** The card as it stands in a deck, in whatever wording. */
	presentForm(id: CardId | undefined): Card | undefined {
		if (!id || this.present.size === 0) return undefined;
		const forms = (): CardId[] => this.#progress.require(log => [...log.eventsAround(id).cards]);
		return (
			this.present.get(id) ??
			forms()
				.map(form => this.present.get(form))
				.findLast(Boolean)
		);
	}

	hasDeckFrom(name: string): boolean {
		return this.decks.some(({importMark}) => importMark?.deck === name);
	}
}
