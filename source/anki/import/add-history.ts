// Puts the history of a package's cards into the log, in batches between which other processes can write.

import {setImmediate as breathe} from 'node:timers/promises';
import type {CardId} from '../../model/card-id.js';
import {openBulkWriter} from '../../progress/log/database.js';
import type {EventLog} from '../../progress/log/event-log.js';
import type {Event} from '../../progress/log/events.js';
import type {Progress} from '../../progress/progress.js';
import {clamp, countOf, groupBy, inBatches, partition, sumOf} from '../../support/collections.js';
import {compareText} from '../../support/text.js';
import type {Collection} from '../package/collection.js';
import {historyOf, type Source} from './history.js';

/** An Anki card, and the card of ours that gets its history. `isOurs` says that Anki had it from our export. */
export type Match = Source & {id: CardId; isOurs: boolean};

/** One of our cards, and the Anki cards that have its text. */
type Twins = [card: CardId, matches: Match[]];

/** Few enough that their events are gone again before the garbage collector has to move them. */
const cardsAtOnce = 100;

/** A large import commits in larger batches, as each commit rewrites much of the index of event ids. */
const cardsPerCommit = {least: 500, most: 7000};

function eventsOf(batch: readonly Twins[], collection: Collection, log?: EventLog): Map<CardId, Event[]> {
	const logs = collection.logs.of(batch.flatMap(([, twins]) => twins.map(({card}) => card.id)));
	const histories = batch.map(([card, twins]): [CardId, Event[]] => {
		const known = log?.eventsAround(card).events ?? [];
		const isOurs = twins.every(match => match.isOurs);
		return [card, historyOf({card, logs, known, isOurs}, twins, collection.rollover)];
	});
	return new Map(histories);
}

const answersIn = (events: readonly Event[]): number => countOf(events, ({kind}) => kind === 'answer');

/** Returns the number of answers that were new to the log. `meanwhile` is called once, while the last are being written. */
export async function addHistory(
	matches: readonly Match[],
	collection: Collection,
	progress: Progress,
	onProgress: (share: number) => void,
	meanwhile: () => void,
): Promise<number> {
	// In the order of their ids, each transaction changes a few pages of the index of cards and not all of them.
	const studied = progress.require(log => log.studiedCards());
	const hasPast = ({card}: Match): boolean => card.type !== 0 || card.queue !== 0 || collection.logs.cards.has(card.id);
	const inOrder: Twins[] = [...groupBy(matches, ({id}) => id)]
		.filter(([card, twins]) => studied.has(card) || twins.some(hasPast))
		.sort(([one], [other]) => compareText(one, other));
	const [merging, fresh] = partition(inOrder, ([card]) => studied.has(card));
	const size = clamp(Math.ceil(fresh.length / 15), cardsPerCommit.least, cardsPerCommit.most);
	let done = 0;
	let reviews = 0;

	const writer = openBulkWriter(progress.path);
	try {
		const commits: Array<Promise<void>> = [];
		for (const batch of inBatches(fresh, size)) {
			let count = 0;
			for (const part of inBatches(batch, cardsAtOnce)) {
				const events = eventsOf(part, collection);
				progress.require(log => log.appendFirst(events, writer));
				count += sumOf(events.values(), answersIn);
			}
			// One batch may wait behind the one being written, as some commits take far longer than others.
			await commits.at(-2);
			const commit = writer.commit().then(failure => {
				// Another process may have got to one of these cards first. Any other failure shows again below.
				if (failure) merging.push(...batch);
				else [done, reviews] = [done + batch.length, reviews + count];
				onProgress(done / inOrder.length);
			});
			commits.push(commit);
			await breathe();
		}
		meanwhile();
		await Promise.all(commits);
	} finally {
		await writer.close();
	}

	for (const batch of inBatches(merging, cardsPerCommit.least)) {
		reviews += progress.require(log => answersIn(log.append([...eventsOf(batch, collection, log).values()].flat())));
		done += batch.length;
		onProgress(done / inOrder.length);
		await breathe();
	}
	return reviews;
}
