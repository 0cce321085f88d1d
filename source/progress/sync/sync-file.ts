// A sync file is JSON Lines: a header, one event a line, and a trailer that shows it arrived whole.

import {randomBytes} from 'node:crypto';
import {closeSync, openSync, readSync} from 'node:fs';
import {StringDecoder} from 'node:string_decoder';
import {inBatches} from '../../support/collections.js';
import {type Event, faultyField} from '../events.js';

const format = 'flashcards-sync';
const version = 1;
const trailer = '{"end":true}';

/** No event comes near this, so a longer line is damage and isn't gathered. */
const longestLine = 1_000_000;

export function isSyncFileName(name: string): boolean {
	return /^flashcards-.*\.jsonl$/.test(name);
}

export function newSyncFileName(): string {
	const time = new Date().toISOString().replaceAll(/[-:]|\.\d+/g, '');
	return `flashcards-${time}-${randomBytes(6).toString('hex')}.jsonl`;
}

export function* syncFileContent(eventLines: Iterable<string>, count: number): Generator<string> {
	yield `${JSON.stringify({format, version, events: count})}\n`;
	for (const lines of inBatches(eventLines, 2000)) yield `${lines.join('\n')}\n`;
	yield `${trailer}\n`;
}

function* linesOf(path: string): Generator<string> {
	const file = openSync(path, 'r');
	try {
		const [buffer, decoder] = [Buffer.alloc(1 << 16), new StringDecoder()];
		let rest = '';
		for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
			const lines = (rest + decoder.write(buffer.subarray(0, size))).split('\n');
			rest = lines.pop()?.slice(0, longestLine) ?? '';
			yield* lines;
		}
		// A last line with no line break was cut short, unless it is the whole trailer.
		if (rest.trim() === trailer) yield rest;
	} finally {
		closeSync(file);
	}
}

function parseLine(line: string): Record<string, unknown> | undefined {
	try {
		return JSON.parse(line.trim()) ?? undefined;
	} catch {
		return undefined;
	}
}

export function inspectSyncFile(path: string): 'whole' | 'partial' | 'newer' {
	let [header, lineCount] = [undefined as Record<string, unknown> | undefined, 0];
	for (const line of linesOf(path)) {
		if (lineCount++ === 0) header = parseLine(line);
		if (Number(header?.version) > version) return 'newer';
		if (line.trim() === trailer) return 'whole';
	}
	// With every line there, it is the trailer that is damaged.
	return lineCount >= Number(header?.events) + 2 ? 'whole' : 'partial';
}

export function* readSyncFile(path: string, onDamage: (line: number, cause: string) => void): Generator<Event> {
	let [number, promised, found] = [0, 0, 0];
	for (const line of linesOf(path)) {
		number++;
		const value = parseLine(line);
		if (value?.format === format) promised = Number(value.events);
		if (line.trim() === '' || line.trim() === trailer || value?.format === format) continue;
		found++;
		const field = faultyField(value);
		if (field) onDamage(number, value ? `"${field}" is missing or wrong` : 'not JSON');
		else yield value as Event;
	}
	if (found < promised) onDamage(number, `${promised - found} of its ${promised} events are missing`);
}
