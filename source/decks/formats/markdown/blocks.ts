// Walks the lines of a Markdown file, and lets each syntax take what is its own. The rest is prose.

import {report, warning} from '../../parsed-deck.js';
import {applySettingComment} from '../../settings/in-deck.js';
import {isBookkeepingLine} from './bookkeeping.js';
import type {Scan, Syntax} from './scan.js';
import {heading, holdsCards, looksLikeCard, rule} from './syntax.js';
import {readComment} from './syntaxes/comment.js';
import {readDetails} from './syntaxes/details.js';
import {readHighlights} from './syntaxes/highlights.js';
import {addOptionalFields, readMarked} from './syntaxes/marked.js';
import {readMultiLine, separatorKindAt} from './syntaxes/multi-line.js';
import {readOneLine} from './syntaxes/one-line.js';
import {readAnswerBelow} from './syntaxes/question-above.js';
import {readTables, type Table, tableFinder} from './syntaxes/table.js';
import {readTags} from './syntaxes/tags.js';

const readHeading: Syntax = (scan, index) => {
	const written = heading.exec(scan.line(index))?.[1];
	if (written === undefined) return undefined;
	// A heading such as "Tags: …" has always been a category.
	const mayBeSetting = scan.blocks.length === 0 && !/^(?:tags?|columns|encoding) ?:/i.test(written);
	if (mayBeSetting && applySettingComment(scan.parsed, scan.line(index), index + 1)) return index + 1;
	scan.heading = {title: written.trim().replace(/ #+$/, '').trim(), before: scan.heading.title, index};
	return index + 1;
};

const readOneLineWithFields: Syntax = (scan, index) => {
	const block = readOneLine(scan, index);
	return block && addOptionalFields(scan, block, index + 1);
};

/** The line right above a `?` is a question, whatever else it looks like. */
function unlessQuestion(syntax: Syntax): Syntax {
	return (scan, index) => (separatorKindAt(scan, index + 1) ? undefined : syntax(scan, index));
}

const readBreak: Syntax = (scan, index) => {
	const line = scan.line(index);
	return isBookkeepingLine(line) || rule.test(line) || line.trim() === scan.rules.plugin.endMarker
		? index + 1
		: undefined;
};

/** Returns the index after a line of prose, or after the code fence that it opens. */
function passOver(scan: Scan, index: number): number {
	const next = scan.after(index);
	if (next > index + 1 && holdsCards(scan.lines.slice(index, next))) {
		scan.doubt(index, 'this code fence holds what looks like cards; check that it is closed');
	} else if (
		scan.rules.hasLooseMarkers &&
		/^\W{0,12}[\dqf]|#card/i.test(scan.line(index)) &&
		looksLikeCard(scan.lines.slice(index, index + 6))
	) {
		report(
			scan.parsed,
			warning(index + 1, 'this looks like a card, and was not read; start its lines with "Q:" and "A:"'),
		);
	}
	return next;
}

/** Fills `scan.blocks`, in the order of the file, from the line with index `from` on. */
export function readBlocks(scan: Scan, from: number): void {
	const tables: Table[] = [];
	const syntaxes = [
		readBreak,
		readMarked,
		unlessQuestion(readHeading),
		readComment,
		readTags,
		readMultiLine,
		readDetails,
		readAnswerBelow,
		tableFinder(tables),
		unlessQuestion(readOneLineWithFields),
	] satisfies Syntax[];
	scan.prose = {start: from, paragraph: from};
	for (let index = from; index <= scan.lines.length; ) {
		const [isBlank, {heading, tagged}] = [scan.line(index).trim() === '', scan];
		let end: number | undefined;
		for (const syntax of isBlank ? [] : syntaxes) end ??= syntax(scan, index);
		const next = end ?? (isBlank ? index + 1 : passOver(scan, index));
		const endsParagraph = end !== undefined || isBlank;
		if (endsParagraph || scan.line(index).includes('<!--SR:')) {
			// The paragraph that ends here stands under the heading and the tags that came before this line.
			const now = {heading: scan.heading, tagged: scan.tagged};
			readHighlights(Object.assign(scan, {heading, tagged}), scan.prose.paragraph, endsParagraph ? index : next);
			Object.assign(scan, now).prose.paragraph = next;
		}
		if (end !== undefined) scan.prose.start = end;
		if (end !== undefined && scan.heading.index !== index) scan.heading.index = undefined;
		index = next;
	}
	readTables(scan, tables);
	scan.blocks.sort((one, other) => one.start - other.start);
}
