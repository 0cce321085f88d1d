// Puts the history of a package's cards into the log, in batches between which other processes can write.

import {setImmediate as breathe} from 'node:timers/promises';
import {chunk} from 'es-toolkit';
import type {CardId} from '../../model/card-id.js';
import {factOf} from '../../progress/local-facts.js';
import type {EventLog} from '../../progress/log/event-log.js';
import type {Event} from '../../progress/log/events.js';
import {type LogThread, type Packed, pack} from '../../progress/log/log-thread.js';
import type {Progress} from '../../progress/progress.js';
import {clamp, groupBy} from '../../support/collections.js';
import {compareText} from '../../support/text.js';
import type {Collection} from '../package/collection.js';
import {historyOf, type Source} from './history.js';

/** An Anki card, and the card of ours that gets its history. `isOurs` says that Anki had it from our export. */
export type Match = Source & {id: CardId; isOurs: boolean};

type Job = {
	collection: Collection;
	progress: Progress;
	logThread: LogThread;
	report(task: string, share: number): void;
};

/** One of our cards, and the Anki cards that have its text. */
type Twins = [card: CardId, matches: Match[]];

/** Few enough that their events are gone again before the garbage collector has to move them. */
const cardsAtOnce = 100;

/** A large import commits in larger batches, as each commit rewrites much of the index of event ids. */
const cardsPerCommit = {least: 500, most: 7000};

function eventsOf(batch: readonly Twins[], collection: Collection, log: EventLog): Event[] {
	const logs = collection.logs.of(batch.flatMap(([, twins]) => twins.map(({card}) => card.id)));
	const studied = log.withHistory(batch.map(([card]) => card));
	const exportedAt = factOf(log, 'last export') ?? 0;
	return batch.flatMap(([card, twins]) => {
		const known = studied.has(card) ? log.eventsAround(card).events : [];
		const isOurs = twins.every(match => match.isOurs);
		return historyOf({card, logs, known, isOurs, exportedAt}, twins, collection.rollover);
	});
}

/** The last of it may still be on its way to the log when this returns. */
export async function addHistory(
	matches: readonly Match[],
	{collection, progress, logThread, report}: Job,
): Promise<void> {
	const studied = progress.require(log => log.withHistory(matches.map(({id}) => id)));
	const hasPast = ({card}: Match): boolean =>
		card.type !== 0 || card.queue !== 0 || card.flags !== 0 || collection.logs.cards.has(card.id);
	// In the order of their ids, each transaction changes a few pages of the index of cards and not all of them.
	const inOrder: Twins[] = [...groupBy(matches, ({id}) => id)]
		.filter(([card, twins]) => studied.has(card) || twins.some(hasPast))
		.sort(([one], [other]) => compareText(one, other));
	const size = clamp(Math.ceil(inOrder.length / 15), cardsPerCommit.least, cardsPerCommit.most);
	const packed = (part: readonly Twins[]): Packed => pack(progress.require(log => eventsOf(part, collection, log)));
	let done = 0;
	for (const batch of chunk(inOrder, size)) {
		await logThread.append(chunk(batch, cardsAtOnce).map(packed));
		done += batch.length;
		report('Adding history', done / inOrder.length);
		await breathe();
	}
}
