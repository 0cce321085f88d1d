// Obsidian's cards of several lines: the question, a line with ? (or ?? for both ways), and the answer up to a blank line.

import {mayHoldHighlights} from '../../../../content/pattern-gaps.js';
import {type Problem, warning} from '../../../problems.js';
import {isBookkeepingLine} from '../bookkeeping.js';
import type {Above, Page, Syntax} from '../page.js';
import {isOneLineCard, rule, withColonsJoined} from '../syntax.js';
import {withoutDeckTag} from './tags.js';

export function separatorKindAt({rules, lines}: Page, index: number): 'basic' | 'reversed' | undefined {
	const line = rules.hasSeparators ? lines[index]?.trim() : undefined;
	return line === rules.plugin.multiLine ? 'basic' : line === rules.plugin.multiLineReversed ? 'reversed' : undefined;
}

/** A separator is looked for this many lines ahead. */
const longestQuestion = 100;

/** Whether the rest of the paragraph has a separator, so that this line is part of a question. */
export function startsMultiLine(page: Page, from: number): boolean {
	for (let index = from; !page.isBlank(index) && index < from + longestQuestion; index = page.after(index))
		if (separatorKindAt(page, index)) return true;
	return false;
}

/** The index of the line after the answer. */
function endOfAnswer(page: Page, from: number, problems: Problem[]): number {
	const {
		plugin: {endMarker},
		isTagged,
	} = page.rules;
	// To the plugin a rule is text. One that has no text after it, or has another card, stands between cards.
	const isBetweenCards = (index: number): boolean =>
		!isTagged || page.isBlank(index + 1) || startsMultiLine(page, index) || isOneLineCard(page.line(index + 1));
	let firstBlank: number | undefined;
	for (let index = from; index < page.lines.length; index = page.after(index)) {
		const line = page.line(index).trim();
		if (line === endMarker || isBookkeepingLine(line)) return index;
		if (!endMarker && (line === '' || (rule.test(line) && isBetweenCards(index)))) return index;
		if (separatorKindAt(page, index)) {
			// A card that lacks its end marker stops at its first blank line, and not inside the next card.
			if (firstBlank !== undefined) return firstBlank;
			problems.push(
				warning(index + 1, `a second "${line}" was read as more of the answer above; put a blank line between cards`),
			);
		}
		if (line === '') firstBlank ??= index;
		if (line.includes('<!--SR:')) return index + 1;
	}
	return page.lines.length;
}

/** A table needs a blank line before it, so a question that starts with one takes in the paragraph above. */
function startOfQuestion(page: Page, {proseStart, paragraphStart}: Above): number {
	const isTable = page.line(paragraphStart).includes('|') && /^[\s|:-]+$/.test(page.line(paragraphStart + 1));
	let first = paragraphStart - 1;
	if (!isTable || first <= proseStart || !page.isBlank(first) || page.isBlank(first - 1)) return paragraphStart;
	while (first > proseStart && !page.isBlank(first - 1)) first--;
	const above = page.text.slice(page.offsetOf(first), page.offsetOf(paragraphStart));
	return mayHoldHighlights(above) || above.includes('<!--SR:') ? paragraphStart : first;
}

/** `index` is the separator's line. The question is the paragraph above it. */
export const readMultiLine: Syntax = (page, index, above) => {
	const kind = separatorKindAt(page, index);
	if (!kind) return undefined;
	const problems: Problem[] = [];
	const first = startOfQuestion(page, above);
	let end = endOfAnswer(page, index + 1, problems);
	while (end > index + 1 && page.isBlank(end - 1)) end--;
	if (first === index || end === index + 1) {
		const advice = 'put the question right above it and the answer right below';
		return {remarks: [warning(index + 1, `this "${page.line(index).trim()}" makes no card; ${advice}`)]};
	}
	const {start, ...filed} = withoutDeckTag(page, first, page.startOfText(first));
	const fields = [
		page.fieldBetween('question', start, page.endOfText(index - 1)),
		page.fieldBetween('answer', page.offsetOf(index + 1), page.endOfText(end - 1)),
	].map(field => ({...field, lines: field.lines.map(withColonsJoined)}));
	const last = page.line(end).trim() === page.rules.plugin.endMarker ? end : end - 1;
	return {
		end: last + 1,
		problems,
		blocks: [page.block(first, last, above, {layout: 'foreign', kind, fields, ...filed})],
	};
};
