// A sync file is JSON Lines: a header, one event a line, and a trailer that shows it arrived whole.

import {randomBytes} from 'node:crypto';
import {statSync} from 'node:fs';
import {inBatches} from '../../support/collections.js';
import {dayLength} from '../../support/day.js';
import {excerpt} from '../../support/text.js';
import {faultyField} from '../log/event-shapes.js';
import type {Event} from '../log/events.js';
import {linesOf, parseLine, unfinished} from '../log/json-lines.js';

const format = 'flashcards-sync';
const version = 1;
const trailer = '{"end":true}';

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

function numberIn(line: Record<string, unknown> | undefined, name: string): number {
	return typeof line?.[name] === 'number' ? line[name] : Number.NaN;
}

/** No copy takes this long. A file that grows after all is simply read again. */
const longestCopy = dayLength;

/** A file that is still being copied ends after a good line, or inside one. Any other end is damage, and waiting won't mend it. */
export function inspectSyncFile(path: string): 'whole' | 'partial' | 'newer' {
	let header = undefined as Record<string, unknown> | undefined;
	let lineCount = 0;
	let last = '';
	for (last of linesOf(path)) {
		if (lineCount++ === 0) header = parseLine(last);
		if (numberIn(header, 'version') > version) return 'newer';
		if (last.trim() === trailer) return 'whole';
	}
	const promisedLines = numberIn(header, 'events') + 2;
	// Without a count in the header, neither of these holds.
	const lacksEvents = lineCount < promisedLines;
	const hasAllLines = lineCount >= promisedLines;
	const isCutTrailer = last.trim().length > 2 && trailer.startsWith(last.trim());
	const isCut = last.startsWith(unfinished) && /^\s*\{(?:"|$)/.test(last) && !(isCutTrailer && lacksEvents);
	const value = parseLine(last);
	const isGood = value?.format === format || faultyField(value) === undefined;
	const mayGrow = lineCount === 0 || isCut || (isGood && !hasAllLines);
	return mayGrow && Date.now() - statSync(path).mtimeMs < longestCopy ? 'partial' : 'whole';
}

export function* readSyncFile(path: string, onDamage: (line: number, cause: string) => void): Generator<Event> {
	let number = 0;
	let promised = 0;
	let found = 0;
	let isLastDamaged = false;
	for (const line of linesOf(path)) {
		number++;
		const value = parseLine(line);
		if (value?.format === format) promised = numberIn(value, 'events');
		if (line.trim() === trailer) isLastDamaged = false;
		if (line.trim() === '' || line.trim() === trailer || value?.format === format) continue;
		found++;
		const field = faultyField(value);
		isLastDamaged = field !== undefined;
		if (field === undefined) yield value as Event;
		else onDamage(number, value ? `"${excerpt(field)}" is missing or wrong` : 'not JSON');
	}
	// A damaged last line stands where the trailer should.
	const missing = promised - found + Number(isLastDamaged);
	if (missing > 0) onDamage(number, `${missing} of its ${promised} events are missing`);
}
