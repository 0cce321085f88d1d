// Obsidian's cards of several lines: the question, a line with ? (or ?? for both ways), and the answer up to a blank line.

import {report, warning} from '../../../parsed-deck.js';
import {isBookkeepingLine, withoutBookkeeping} from '../bookkeeping.js';
import type {Scan, Syntax} from '../scan.js';
import {rule} from '../syntax.js';
import {withoutDeckTag} from './tags.js';

export function separatorKindAt({rules, lines}: Scan, index: number): 'basic' | 'reversed' | undefined {
	const line = rules.hasSeparators ? lines[index]?.trim() : undefined;
	return line === rules.plugin.multiLine ? 'basic' : line === rules.plugin.multiLineReversed ? 'reversed' : undefined;
}

/** Whether the paragraph that starts here is such a card. */
export function startsMultiLine(scan: Scan, from: number): boolean {
	for (let index = from; scan.line(index).trim() !== ''; index = scan.after(index))
		if (separatorKindAt(scan, index)) return true;
	return false;
}

/** The index of the line after the answer. */
function endOfAnswer(scan: Scan, from: number): number {
	const {endMarker} = scan.rules.plugin;
	let firstBlank: number | undefined;
	for (let index = from; index < scan.lines.length; index = scan.after(index)) {
		const line = scan.line(index).trim();
		if (line === endMarker || isBookkeepingLine(line)) return index;
		if (!endMarker && (line === '' || rule.test(line))) return index;
		if (separatorKindAt(scan, index)) {
			// A card that lacks its end marker stops at its first blank line, and not inside the next card.
			if (firstBlank !== undefined) return firstBlank;
			report(
				scan.parsed,
				warning(index + 1, `a second "${line}" was read as more of the answer above; put a blank line between cards`),
			);
		}
		if (line === '') firstBlank ??= index;
		if (line.includes('<!--SR:')) return index + 1;
	}
	return scan.lines.length;
}

/** `index` is the separator's line. The question is the paragraph above it. */
export const readMultiLine: Syntax = (scan, index) => {
	const kind = separatorKindAt(scan, index);
	if (!kind) return undefined;
	const first = scan.prose.paragraph;
	let end = endOfAnswer(scan, index + 1);
	while (end > index + 1 && scan.line(end - 1).trim() === '') end--;
	if (first === index || end === index + 1) {
		scan.doubt(
			index,
			`this "${scan.line(index).trim()}" makes no card; put the question right above it and the answer right below`,
		);
		return undefined;
	}
	const hashes = /^#{1,6} /.exec(scan.line(first))?.[0].length ?? 0;
	const {start, category} = withoutDeckTag(scan, first, scan.offsetOf(first) + hashes);
	const fields = [
		scan.fieldBetween('question', start, scan.offsetOf(index - 1) + withoutBookkeeping(scan.line(index - 1)).length),
		scan.fieldBetween(
			'answer',
			scan.offsetOf(index + 1),
			scan.offsetOf(end - 1) + withoutBookkeeping(scan.line(end - 1)).length,
		),
	];
	const last = scan.line(end).trim() === scan.rules.plugin.endMarker ? end : end - 1;
	scan.add(first, last, {layout: 'foreign', kind, fields, category});
	scan.prose.paragraph = last + 1;
	return last + 1;
};
