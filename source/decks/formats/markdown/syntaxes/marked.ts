// Q:, A: and C:, with the markers of the optional fields, and the same as people and chat models dress them up.

import {error, type FieldName, report, warning} from '../../../parsed-deck.js';
import {isBookkeepingLine} from '../bookkeeping.js';
import type {Block, Scan, Syntax, WrittenField} from '../scan.js';
import {comment, heading, holdsCards, looseMarkerOf, marker, rule, unescapeColons, unescapeLine} from '../syntax.js';
import {readComment} from './comment.js';
import {answerInDetails} from './details.js';
import {startsMultiLine} from './multi-line.js';
import {isCardOnOneLine} from './one-line.js';

/** `key` is Q, A, C or the name of an optional field. `closing` is what to take off the end of the line. */
type Marker = {key: string; length: number; label?: string; isLoose?: boolean; closing?: string};

const answerOnSameLine = / (?:\*\*|__)(?:A|Answer|Back)\d*(?::(?:\*\*|__)|(?:\*\*|__):)/;

/** Whether the next of the few following lines to start a card or an answer matches. */
function isNext(scan: Scan, index: number, pattern: RegExp): boolean {
	const next = scan.lines.slice(index + 1, index + 8).find(line => /^(?:[QAC]:|---)/.test(line) || pattern.test(line));
	return pattern.test(next ?? '');
}

function ownMarkerAt(scan: Scan, index: number, isAwaitingAnswer: boolean): Marker | undefined {
	const [prefix, name = '', label] = marker.exec(scan.line(index)) ?? [];
	if (!prefix) return undefined;
	const rest = scan.line(index).slice(prefix.length);
	// The first release knew neither tags nor extra fields, so its import left such lines in a card's text unescaped.
	if (label !== undefined && scan.rules.isFirstImport) return undefined;
	if (/^tags$/i.test(name) && !(scan.rules.isFirstImport ? rest.startsWith(' #') : rest.trim())) return undefined;
	// A drive letter, as in C:\Users.
	if (name === 'C' && /^[\\/]/.test(rest)) return undefined;
	if (name === 'q' && !isNext(scan, index, /^a:/i)) return undefined;
	if (name === 'a' && !(isAwaitingAnswer && !isNext(scan, index, /^A:/))) return undefined;
	return {
		key: /^(?:[qa]|Question|Answer)$/.test(name) ? name.charAt(0).toUpperCase() : name,
		length: prefix.length,
		label,
	};
}

/** A dressed-up question counts only with an answer soon after it. */
function looseQuestionAt(scan: Scan, index: number): Marker | undefined {
	const found = scan.rules.hasLooseMarkers ? looseMarkerOf(scan.line(index)) : undefined;
	if (found?.key !== 'Q') return undefined;
	const keyOf = (line: string): string | undefined =>
		rule.test(line) ? 'Q' : /^\s*<details/.test(line) ? 'A' : looseMarkerOf(line)?.key;
	const next = scan.lines.slice(index + 1, index + 40).find(line => /^[QA]$/.test(keyOf(line) ?? ''));
	return keyOf(next ?? '') === 'A' || answerOnSameLine.test(scan.line(index)) ? {...found, isLoose: true} : undefined;
}

/** Adds a line's text to the last field, and returns the next index. Text that opens a code fence brings all of it. */
function addText(scan: Scan, block: Block, index: number, text: string, unescaped: (text: string) => string): number {
	const field = block.fields.at(-1) as WrittenField;
	const last = scan.findFenceEnd(text, index) ?? index;
	const fenced = scan.lines.slice(index + 1, last + 1);
	field.lines.push(last === index ? unescaped(text) : text);
	for (const line of fenced) field.lines.push(line);
	if (holdsCards(fenced)) scan.doubt(index, 'this code fence holds what looks like cards; check that it is closed');
	if (scan.line(last).trim() !== '') block.end = scan.endOf(last);
	if (text.trim() !== '') field.end = scan.endOf(last);
	return last + 1;
}

function addField(scan: Scan, block: Block, index: number, {key, length, label, isLoose, closing}: Marker): number {
	const [line, start] = [scan.line(index), scan.offsetOf(index)];
	const name = ({Q: 'question', C: 'question', A: 'answer'}[key] ?? key.toLowerCase()) as FieldName;
	if (!isLoose && /^ *[qa]:/.test(line)) {
		report(scan.parsed, warning(index + 1, `read "${key.toLowerCase()}:" as "${key}:"; write it with a capital`));
	}
	const field: WrittenField = {name, label, lines: [], start, textStart: start + length, end: start + length};
	block.fields.push(field);
	const answer = isLoose && key === 'Q' ? answerOnSameLine.exec(line) : null;
	const closedAt =
		answer?.index ?? (closing && line.trimEnd().endsWith(closing) ? line.lastIndexOf(closing) : line.length);
	const next = addText(scan, block, index, line.slice(length, closedAt), unescapeColons);
	if (closedAt < line.length) field.end = start + Math.max(length, closedAt);
	return answer ? addField(scan, block, index, {key: 'A', length: answer.index + answer[0].length}) : next;
}

/** The optional fields right under a card on one line. */
export function addOptionalFields(scan: Scan, block: Block, from: number): number {
	for (let index = from; ; ) {
		const found = ownMarkerAt(scan, index, false);
		if (!found || found.key.length === 1) return index;
		index = addField(scan, block, index, found);
	}
}

/** `**Card 2**`, above a chat model's next question. */
const cardLabel = /^\W{0,6}(?:flash ?)?card #?\d+\b[^\n]{0,60}$/i;

/** Reads on to the next note, heading or rule. */
function readRest(scan: Scan, block: Block, from: number, isLoose: boolean): number {
	let isAwaitingAnswer = block.kind === 'basic' && block.fields.length === 1;
	let hasSkipped = false;
	for (let index = from; index < scan.lines.length; ) {
		const [line, field] = [scan.line(index), block.fields.at(-1) as WrittenField];
		// A question may go on after a blank line. After any other field's, something new may start.
		const isAfterBreak =
			!(isAwaitingAnswer && field.name === 'question') &&
			field.end > field.textStart &&
			field.lines.at(-1)?.trim() === '';
		const skipTo = isBookkeepingLine(line)
			? index + 1
			: isAfterBreak && comment.test(line)
				? readComment(scan, index, true)
				: undefined;
		if (skipTo !== undefined) {
			[index, hasSkipped] = [skipTo, true];
			continue;
		}
		const own = ownMarkerAt(scan, index, isAwaitingAnswer);
		if (own?.key === 'Q' || own?.key === 'C' || (!own && (isLoose || isAfterBreak) && looseQuestionAt(scan, index)))
			return index;
		const loose = !own && scan.rules.hasLooseMarkers ? looseMarkerOf(line) : undefined;
		const found =
			own ??
			(loose && loose.key !== 'Q' && (isLoose || (loose.isBold && loose.key === 'A'))
				? {...loose, isLoose: true}
				: undefined);
		if (found && (found.key !== 'A' || isAwaitingAnswer)) {
			[index, hasSkipped] = [addField(scan, block, index, found), false];
			isAwaitingAnswer &&= found.key !== 'A';
			continue;
		}
		if (own)
			report(scan.parsed, warning(index + 1, 'a second "A:" was read as more of the card above; add its "Q:" line'));
		const afterDetails = isAwaitingAnswer ? answerInDetails(scan, block, index) : undefined;
		if (afterDetails !== undefined) return afterDetails;
		if (heading.test(line) || rule.test(line) || (isLoose && cardLabel.test(line))) return index;
		if (isAfterBreak && (isCardOnOneLine(scan, index) || (scan.rules.isTagged && startsMultiLine(scan, index))))
			return index;
		if (field.name === 'tags' && line.trim() !== '') {
			// Tags take one line. Text after them goes on with the field before.
			const {name = 'question', label} = block.fields.findLast(({name}) => name !== 'tags') ?? {};
			const start = scan.offsetOf(index);
			block.fields.push({name, label, lines: [], start, textStart: start, end: start});
		} else if (hasSkipped && line.trim() !== '') {
			field.isFixed = true;
		}
		// In a list, the lines of a card are indented under its bullet.
		index = addText(scan, block, index, isLoose ? line.replace(/^(?: {1,4}|> ?)/, '') : line, unescapeLine);
	}
	return scan.lines.length;
}

export const readMarked: Syntax = (scan, index) => {
	const own = ownMarkerAt(scan, index, false);
	if (own?.key === 'A') {
		report(scan.parsed, error(index + 1, 'this answer has no question; put a "Q:" line above it'));
		return index + 1;
	}
	const found = own ?? looseQuestionAt(scan, index);
	if (found?.key !== 'Q' && found?.key !== 'C') return undefined;
	const block = scan.add(index, index, {layout: 'marked', kind: found.key === 'C' ? 'cloze' : 'basic', fields: []});
	return readRest(scan, block, addField(scan, block, index, found), !!found.isLoose);
};
