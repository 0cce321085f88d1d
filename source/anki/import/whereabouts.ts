// Finds the card of ours that an Anki card is, so that nothing is doubled.

import {existsSync} from 'node:fs';
import {type DeckFile, deckOf, readFoundFile} from '../../decks/deck-file.js';
import {findDeckFiles} from '../../decks/folder.js';
import {SettingsFiles} from '../../decks/settings/resolve.js';
import type {Card} from '../../model/card.js';
import type {CardId} from '../../model/card-id.js';
import type {Fields} from '../../model/note.js';
import type {EventLog} from '../../progress/event-log.js';
import type {Event} from '../../progress/events.js';
import {followEdits} from '../../progress/follow-edits.js';
import {exportedPaths} from '../../progress/local-notes.js';
import type {Progress} from '../../progress/progress.js';
import {countOf, groupBy, lazy, maxBy, uniqueBy} from '../../support/collections.js';
import {realPathOf} from '../../support/file-identity.js';
import {type Tied, tiedEntriesAmong} from '../entries.js';
import {type KnownCard, keyOf} from '../known-cards.js';

/** The decks of the folder and, for a package that may be ours coming back, those that were exported from here. */
function surveyDecks(folder: string, log: EventLog, mayBeOurs: boolean): DeckFile[] {
	const paths = [folder, ...(mayBeOurs ? exportedPaths(log) : [])].filter(path => existsSync(path));
	const files = uniqueBy(
		paths.flatMap(path => findDeckFiles(path)).filter(({kind}) => kind === 'deck' || kind === 'workbook'),
		({path}) => realPathOf(path),
	);
	const settingsFiles = new SettingsFiles();
	const decks = files.map(file => readFoundFile(file, settingsFiles));
	for (const deck of decks) followEdits(log, deck);
	return decks.filter(({whyNoDeck, importMark}) => !whyNoDeck || importMark);
}

function wordsOf({question, answer, note = ''}: Fields): Set<string> {
	return new Set(`${question} ${answer} ${note}`.toLowerCase().match(/[\p{L}\d]+/gu));
}

export class Whereabouts {
	readonly decks: readonly DeckFile[];
	readonly present: ReadonlyMap<CardId, Card>;
	/** By the id in their `ID` lines. */
	readonly tied: ReadonlyMap<string, readonly Tied[]>;
	readonly hasUntiedImports: boolean;
	readonly #progress: Progress;
	readonly #known: ReadonlyMap<string, KnownCard[]>;
	readonly #claimed = new Set<Card>();
	readonly #byQuestion = lazy(() => groupBy(this.present.values(), card => card.question));

	readonly #strangers = lazy(() => {
		const untied = [...this.present.values()].filter(card => this.isUntiedImport(card));
		const lineages = this.#progress.require(log => log.lineagesOf(untied.map(({id}) => id)));
		const cameFromAnki = ({id, kind}: Event): boolean => kind === 'anki' || id.startsWith('anki-');
		return untied.flatMap((card, index) =>
			lineages[index]?.events.some(cameFromAnki) ? [] : {card, own: wordsOf(card)},
		);
	});

	/** Whether any card that has gone to Anki or come from it is here, as opposed to this being another machine's folder. */
	readonly isHome = lazy(() =>
		[...this.#known.values()].some(events => events.some(({card}) => this.present.has(card))),
	);

	constructor(folder: string, progress: Progress, mayBeOurs: boolean) {
		this.#progress = progress;
		this.decks = progress.require(log => surveyDecks(folder, log, mayBeOurs));
		const cards = this.decks.flatMap(deck => deck.cards);
		this.present = new Map(cards.toReversed().map(card => [card.id, card]));
		this.tied = tiedEntriesAmong(cards);
		this.hasUntiedImports = cards.some(card => this.isUntiedImport(card));
		this.#known = groupBy(
			progress.require(log => log.ankiCards()).sort((one, other) => one.at - other.at),
			keyOf,
		);
	}

	/** What the log says of an Anki card that no entry is tied to, the latest last. */
	knownAs(guid: string, ord: number): readonly KnownCard[] {
		return this.#known.get(keyOf({guid, ord})) ?? [];
	}

	/** The card that an event names. */
	cardOfEvent(id: string): CardId | undefined {
		return this.#progress.require(log => log.cardsOfEvents([id]).get(id));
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

	onlyCardAsking(question: string): Card | undefined {
		const [card, ...others] = this.#byQuestion().get(question) ?? [];
		return others.length === 0 ? card : undefined;
	}

	/** Among the entries of old decks that the log ties to no Anki card, the one that has most of these words, if any has half. */
	rewordingOf(fields: Fields): Card | undefined {
		const words = wordsOf(fields);
		const likeness = ({own}: {own: ReadonlySet<string>}): number =>
			(2 * countOf(own, word => words.has(word))) / (own.size + words.size);
		const nearest = maxBy(
			this.#strangers().filter(({card}) => !this.#claimed.has(card)),
			likeness,
		);
		return nearest && likeness(nearest) >= 0.5 ? nearest.card : undefined;
	}

	isUntiedImport(card: Card): boolean {
		return !!deckOf(card).importMark && card.origin.note.slot === undefined && !card.isReversed;
	}

	/** A card with this text that no other Anki card has been matched with. Equal cards each have a turn. */
	claim(card: Card): Card | undefined {
		const twins = this.#claimed.has(card) ? card.file.cards.filter(({id}) => id === card.id) : [card];
		const free = twins.find(twin => !this.#claimed.has(twin) && this.isUntiedImport(twin));
		if (free) this.#claimed.add(free);
		return free;
	}

	hasDeckFrom(name: string): boolean {
		return this.decks.some(({importMark}) => importMark?.deck === name);
	}
}
