// A question with no marker of its own, above a marked answer: `1. **What is it?**` and then `**Answer:** …`.

import type {Block, Scan, Syntax, WrittenField} from '../scan.js';
import {heading, looseMarkerOf, rule} from '../syntax.js';

const numbered = /^\s*(?:#{1,6} +)?(?:(?:\*\*)?(?:Q(?:uestion)? ?)?\d{1,4}[.):] +|[-*+] +)?/;

/** Makes a block of the prose above `index` and an answer that ends on line `last`. A heading that asks is part of it. */
export function addWithQuestionAbove(scan: Scan, index: number, last: number, answer: WrittenField): Block | undefined {
	const {heading, prose} = scan;
	const lines = scan.lines.slice(prose.start, index);
	const asksAt = lines.findLastIndex(line =>
		/^(?:\*\*)?(?:Q(?:uestion)? ?)?\d{1,4}[.):] +.*(?:\?|\*\*)|^\*\*.*\?\*\*\s*$/.test(line),
	);
	const lastText = lines.findLastIndex(line => line.trim() !== '');
	const isUnderHeading =
		heading.index !== undefined &&
		asksAt === -1 &&
		(lastText === -1 || /\?\W*$|^\W*(?:Q\D{0,8})?\d/.test(heading.title));
	if (!isUnderHeading && lastText === -1) return undefined;
	const paragraph = lines.findLastIndex((line, at) => at < lastText && line.trim() === '') + 1;
	const first = isUnderHeading ? (heading.index ?? 0) : prose.start + (asksAt === -1 ? paragraph : asksAt);
	const lead = numbered.exec(scan.line(first))?.[0] ?? '';
	const question = scan.fieldBetween('question', scan.offsetOf(first) + lead.length, scan.offsetOf(index));
	// The number stood inside the bold marks.
	if (lead.includes('**')) question.lines = question.lines.map(text => `**${text}`);
	if (isUnderHeading) heading.title = heading.before;
	prose.paragraph = last + 1;
	return scan.add(first, last, {layout: 'foreign', kind: 'basic', fields: [question, answer]});
}

export const readAnswerBelow: Syntax = (scan, index) => {
	const found =
		scan.rules.hasLooseMarkers && scan.rules.details !== 'none' ? looseMarkerOf(scan.line(index)) : undefined;
	if (found?.key !== 'A' || !found.isBold || found.closing) return undefined;
	const isEnd = (line: string): boolean =>
		line.trim() === '' || /^(?:\*\*)?\d+[.)] +\*\*|^\*\*\d/.test(line) || heading.test(line) || rule.test(line);
	let end = index + 1;
	while (!isEnd(scan.line(end)) && looseMarkerOf(scan.line(end))?.key !== 'A') end = scan.after(end);
	const answer = scan.fieldBetween('answer', scan.offsetOf(index) + found.length, scan.endOf(end - 1));
	return addWithQuestionAbove(scan, index, end - 1, answer) && end;
};
