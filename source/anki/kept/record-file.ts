// A file of JSON lines: a head, and then one record a line that starts with its guid. A record is parsed when it is wanted.

import {existsSync, readFileSync} from 'node:fs';
import {type Stamp, stampOf} from '../../decks/read-bytes.js';
import {causeOf, UserError} from '../../support/errors.js';

const version = 1;
const guidAtStart = /^\{"guid":("(?:[^"\\]|\\.)*")/;
const lineFeed = 10;

export class RecordFile<Head extends object, Item extends {guid: string}> {
	readonly path: string;
	readonly stamp: Stamp;
	readonly head: Head;
	readonly #format: string;
	readonly #lines = new Map<string, {bytes: Buffer; number: number}>();

	/** A file that is not there has the head `blank`, and no records. */
	constructor(path: string, format: string, blank: Head) {
		this.path = path;
		this.stamp = stampOf(path);
		this.#format = format;
		this.head = blank;
		if (!existsSync(path)) return;
		const [first, ...rest] = this.#readLines();
		const {
			format: found,
			version: written,
			...head
		} = {...this.#parse<Head & {format: string; version: number}>(first, 1)};
		if (found !== format) throw this.#damage(1);
		if (written > version) throw new UserError(`${path} is from a newer version of flashcards. Upgrade to use it.`);
		this.head = {...blank, ...head};
		for (const [index, bytes] of rest.entries()) {
			if (bytes.length < 2) continue;
			const guid = this.#parse<string>(guidAtStart.exec(bytes.toString('utf8', 0, 1000))?.[1], index + 2);
			this.#lines.set(guid, {bytes, number: index + 2});
		}
	}

	guids(): Iterable<string> {
		return this.#lines.keys();
	}

	has(guid: string): boolean {
		return this.#lines.has(guid);
	}

	get(guid: string): Item | undefined {
		const line = this.#lines.get(guid);
		return line && this.#parse(line.bytes, line.number);
	}

	/** The file with another head, and with `records` in place of those that have their guids. The guid is a record's first key. */
	*contentWith(head: Head, records: Iterable<Item>): Generator<string | Buffer> {
		const replaced = new Set<string>();
		let text = `${JSON.stringify({format: this.#format, version, ...head})}\n`;
		for (const record of records) {
			replaced.add(record.guid);
			text += `${JSON.stringify(record)}\n`;
			if (text.length < 1 << 18) continue;
			yield text;
			text = '';
		}
		yield text;
		const others = [...this.#lines].filter(([guid]) => !replaced.has(guid));
		yield Buffer.concat(others.flatMap(([, {bytes}]) => [bytes, Buffer.of(lineFeed)]));
	}

	#readLines(): Buffer[] {
		try {
			const bytes = readFileSync(this.path);
			const lines: Buffer[] = [];
			for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
				end = bytes.indexOf(lineFeed, start);
				if (end === -1) end = bytes.length;
				lines.push(bytes.subarray(start, end));
			}
			return lines;
		} catch (error) {
			throw new UserError(`Cannot read ${this.path}: ${causeOf(error)}.`);
		}
	}

	#parse<Value>(json: Buffer | string | undefined, line: number): Value {
		try {
			return JSON.parse(String(json));
		} catch {
			throw this.#damage(line);
		}
	}

	#damage(line: number): UserError {
		return new UserError(`${this.path}:${line}: damaged. Move the file away, and import the package again.`);
	}
}
