// What our exports have said of each note, where that was not just as Anki had it.

import {join} from 'node:path';
import type {NoteType} from '../../decks/anki-notes/note-type.js';
import {saysTheSame, textOfVersion, type Version, type VersionText, versionOf} from '../../decks/anki-notes/version.js';
import {writeAtomically} from '../../support/atomic-write.js';
import {RecordFile} from './record-file.js';

/** `mod` is the note's time in the export, and `at` is when that was made. Both are in seconds. */
type SentText = VersionText & {mod: number; at: number};

type SentNote = {guid: string; versions: SentText[]};

/** Without a `version`, only the time is known. */
type Timed = {version?: Version; mod: number};

const mostVersions = 20;

export class SentVersions {
	readonly #file: RecordFile<object, SentNote>;
	readonly #added: SentNote[] = [];

	constructor(home: string) {
		this.#file = new RecordFile(join(home, 'anki-sent.jsonl'), 'flashcards-anki-sent', {});
	}

	/** Those that a note which Anki last changed at `mod` can come from. `since` is the time of the kept one. */
	ancestorsOf(guid: string, type: NoteType, mod: number, since = 0): Version[] {
		const sent = this.#textsOf(guid, since).filter(text => text.at <= mod || text.mod === mod);
		return sent.map(text => versionOf(type, text));
	}

	/**
	 * The time for a note to go out with. Anki takes a note only if it is newer than its own, so a changed one is just a
	 * second newer than the last that both have had. It then replaces that, and no edit that was made in Anki since.
	 */
	timeFor(guid: string, version: Version, known: Timed | undefined): number {
		const now = Math.floor(Date.now() / 1000);
		const earlier = this.#textsOf(guid, known?.mod ?? 0);
		const last = earlier.at(-1);
		const latest = last ? {mod: last.mod, version: versionOf(version.type, last)} : known;
		if (latest?.version && saysTheSame(latest.version, version)) return latest.mod;
		const mod = latest ? latest.mod + 1 : now;
		this.#added.push({guid, versions: [...earlier, {...textOfVersion(version), mod, at: now}].slice(-mostVersions)});
		return mod;
	}

	save(): void {
		if (this.#added.length > 0) writeAtomically(this.#file.path, this.#file.contentWith({}, this.#added));
	}

	#textsOf(guid: string, since: number): SentText[] {
		return this.#file.get(guid)?.versions.filter(({mod}) => mod >= since) ?? [];
	}
}
