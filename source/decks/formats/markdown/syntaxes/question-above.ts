// A question with no marker of its own, above a marked answer: `1. **What is it?**` and then `**Answer:** …`.

import {headingOf} from '../../../../content/markdown-lines.js';
import type {Above, Found, Page, Syntax, WrittenField} from '../page.js';
import {looseMarkerOf, rule} from '../syntax.js';

const numbered = /^\s*(?:#{1,6} +)?(?:(?:\*\*)?(?:Q(?:uestion)? ?)?\d{1,4}[.):] +|[-*+] +)?/;

/** Makes a block of the prose above `index` and an answer that ends on line `last`. A heading that asks is part of it. */
export function withQuestionAbove(
	page: Page,
	index: number,
	above: Above,
	{answer, last}: {answer: WrittenField; last: number},
): Found | undefined {
	const {heading, proseStart} = above;
	const lines = page.lines.slice(proseStart, index);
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
	const first = isUnderHeading ? (heading.index ?? 0) : proseStart + (asksAt === -1 ? paragraph : asksAt);
	const lead = numbered.exec(page.line(first))?.[0] ?? '';
	const question = page.fieldBetween('question', page.offsetOf(first) + lead.length, page.offsetOf(index));
	// The number stood inside the bold marks.
	if (lead.includes('**')) question.lines = question.lines.map(text => `**${text}`);
	const category = isUnderHeading ? {...heading, title: heading.before} : heading;
	const block = page.block(
		first,
		last,
		{...above, heading: category},
		{layout: 'foreign', kind: 'basic', fields: [question, answer]},
	);
	return {end: last + 1, heading: {...category, index: undefined}, blocks: [block]};
}

export const readAnswerBelow: Syntax = (page, index, above) => {
	const found =
		page.rules.hasLooseMarkers && page.rules.details !== 'none' ? looseMarkerOf(page.line(index)) : undefined;
	if (found?.key !== 'A' || !found.isBold || found.closing) return undefined;
	const isEnd = (line: string): boolean =>
		line.trim() === '' || /^(?:\*\*)?\d+[.)] +\*\*|^\*\*\d/.test(line) || !!headingOf(line) || rule.test(line);
	let end = index + 1;
	while (!isEnd(page.line(end)) && looseMarkerOf(page.line(end))?.key !== 'A') end = page.after(end);
	const answer = page.fieldBetween('answer', page.offsetOf(index) + found.length, page.endOf(end - 1));
	return withQuestionAbove(page, index, above, {answer, last: end - 1});
};
