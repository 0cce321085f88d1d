// Small facts that this machine keeps for itself. They are not synced.

import {withoutSync} from './log/database.js';
import type {EventLog} from './log/event-log.js';

type Facts = {
	/** What a recovery did, until the learner has been told. */
	recovery: string;
	/** How many events the log had when a fit was last tried. */
	'last fit': number;
	/** The paths that were exported to Anki. */
	exported: string[];
	/** A package has gone out and none has come back since, so Anki may have answers which we lack. */
	'awaits import': boolean;
	/** When a package last went out, in milliseconds since 1970. */
	'last export': number;
	/** The stamps of the packages that were imported, by their paths. */
	imported: Record<string, string>;
	/** The names of the sync files that were taken from a folder of decks. */
	'taken sync files': string[];
	/** The hash of what an export last wrote to the file with this real path. */
	[exported: `exported to ${string}`]: string;
	/** What was last chosen in the set-up panel for these decks. */
	[choices: `choices for ${string}`]: object;
	/** The answers to a test that is not handed in yet. */
	[paper: `test on ${string}`]: object;
	/** The share that was right in the last test on each topic of this folder, by the topic's key. */
	[tests: `tests in ${string}`]: Record<string, number>;
	/** The decks and folders that this upgrade has been through. */
	[upgrade: `upgraded ${string}`]: string[] | 'all';
};

export function factOf<Name extends keyof Facts>({database}: EventLog, name: Name): Facts[Name] | undefined {
	return database.list<Facts[Name] | null>('SELECT json FROM local_facts WHERE name = ?', name)[0] ?? undefined;
}

/** A power cut may undo it, unless it `isDurable`. */
export function noteFact<Name extends keyof Facts>(
	{database}: EventLog,
	name: Name,
	value: Facts[Name] | undefined,
	{isDurable = false} = {},
): void {
	const json = JSON.stringify(value ?? null);
	const write = (): number =>
		database.transaction(() => database.run('INSERT OR REPLACE INTO local_facts VALUES (?, ?)', name, json));
	if (isDurable) write();
	else withoutSync(database, write);
}
