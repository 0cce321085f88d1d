// Walks the lines of a Markdown file, and lets each syntax take what is its own. The rest is prose.

import {clozesIn} from '../../../content/clozes.js';
import {headingOf} from '../../../content/markdown-lines.js';
import type {DeckSettings} from '../../../model/deck-settings.js';
import {emptyDeck} from '../../parsed-deck.js';
import {type Problem, report, warning} from '../../problems.js';
import {applySettingComment} from '../../settings/in-deck.js';
import {isBookkeepingLine} from './bookkeeping.js';
import {type Above, type Block, categoryUnder, type Found, type Page, type Syntax, type Table} from './page.js';
import {holdsCards, looksGapped, looksLikeCard, openFence, rule} from './syntax.js';
import {readComment} from './syntaxes/comment.js';
import {readDetails} from './syntaxes/details.js';
import {readHighlights} from './syntaxes/highlights.js';
import {readMarked, withOptionalFields} from './syntaxes/marked.js';
import {readMultiLine, separatorKindAt, startsMultiLine} from './syntaxes/multi-line.js';
import {readOneLine} from './syntaxes/one-line.js';
import {readAnswerBelow} from './syntaxes/question-above.js';
import {findTable} from './syntaxes/table.js';
import {readTags} from './syntaxes/tags.js';

const readHeading: Syntax = (page, index, {heading, hasCards}) => {
	const title = headingOf(page.line(index))?.title;
	if (title === undefined) return undefined;
	// To the plugin, a heading with a gap starts a card like any other line.
	if (page.rules.isTagged && clozesIn(title, {patterns: page.rules.plugin.gaps}).numbers.length > 0) return undefined;
	const read = emptyDeck();
	// A heading such as "Tags: …" is a category.
	const mayBeSetting = !hasCards && !/^(?:tags?|columns|encoding) ?:/i.test(title);
	const isSetting = mayBeSetting && applySettingComment(read, page.line(index), index + 1);
	const {settings, problems} = read;
	return {end: index + 1, settings, problems, heading: isSetting ? undefined : {title, before: heading.title, index}};
};

const readOneLineWithFields: Syntax = (page, index, above) => {
	const found = readOneLine(page, index, above);
	return found?.blocks?.[0] ? withOptionalFields(page, found.blocks[0], index + 1) : found;
};

const readBreak: Syntax = (page, index) => {
	const line = page.line(index);
	return isBookkeepingLine(line) || rule.test(line) || line.trim() === page.rules.plugin.endMarker
		? {end: index + 1}
		: undefined;
};

/** The line right above a `?` is a question, whatever else it looks like. */
function unlessQuestion(syntax: Syntax): Syntax {
	return (page, index, above) => (separatorKindAt(page, index + 1) ? undefined : syntax(page, index, above));
}

/** In a note of the plugin's, so is all of the paragraph above it. */
function unlessInQuestion(syntax: Syntax): Syntax {
	return (page, index, above) => {
		const found = syntax(page, index, above);
		return found && page.rules.isTagged && startsMultiLine(page, index) ? undefined : found;
	};
}

/** In the order in which they have their turn. */
const syntaxes: readonly Syntax[] = [
	readBreak,
	unlessInQuestion(readMarked),
	unlessQuestion(readHeading),
	(page, index) => readComment(page, index),
	readTags,
	readMultiLine,
	unlessInQuestion(readDetails),
	unlessInQuestion(readAnswerBelow),
	unlessInQuestion(findTable),
	unlessQuestion(readOneLineWithFields),
];

/** What is to be said of a line of prose, or of the code fence that it opens. */
function noticeProse(page: Page, index: number): Found {
	const line = page.line(index);
	const end = page.after(index);
	if (end > index + 1 && holdsCards(page.lines.slice(index, end))) return {remarks: [warning(index + 1, openFence)]};
	if (!page.rules.hasLooseMarkers) return {};
	if (/^\W{0,12}[\dqf]|#card/i.test(line) && !headingOf(line) && looksLikeCard(page.lines.slice(index, index + 6)))
		return {
			problems: [warning(index + 1, 'this looks like a card, and was not read; start its lines with "Q:" and "A:"')],
		};
	return looksGapped(line)
		? {remarks: [warning(index + 1, 'this looks like a text with gaps, and was not read; put "C:" before it')]}
		: {};
}

/** `lastCategory` is the one that holds at the end of the file. */
export type Walked = {
	blocks: Block[];
	tables: Table[];
	problems: Problem[];
	remarks: Problem[];
	settings: DeckSettings;
	lastCategory: string;
};

function gather(walked: Walked, {blocks, table, problems, remarks, settings}: Found): void {
	if (blocks) walked.blocks.push(...blocks);
	if (table) walked.tables.push(table);
	for (const problem of problems ?? []) report(walked, problem);
	for (const remark of remarks ?? []) report({problems: walked.remarks}, remark);
	if (settings) Object.assign(walked.settings, settings);
}

function readAt(page: Page, index: number, above: Above, walked: Walked): Found | undefined {
	for (const syntax of syntaxes) {
		const found = syntax(page, index, above);
		if (found) gather(walked, found);
		if (found?.end !== undefined) return found;
	}
	gather(walked, noticeProse(page, index));
	return undefined;
}

/** From the line with index `from` on. `deck` is what follows the plugin's tag in the front matter. */
export function walk(page: Page, from: number, deck?: string): Walked {
	const walked: Walked = {blocks: [], tables: [], problems: [], remarks: [], settings: {}, lastCategory: ''};
	let above: Above = {
		heading: {title: '', before: ''},
		tagged: {deck},
		proseStart: from,
		paragraphStart: from,
		hasCards: false,
	};
	for (let index = from; index <= page.lines.length; ) {
		const isBlank = page.isBlank(index);
		const found = isBlank ? undefined : readAt(page, index, above, walked);
		const next = found?.end ?? (isBlank ? index + 1 : page.after(index));
		const endsParagraph = !!found || isBlank;
		if (endsParagraph || page.line(index).includes('<!--SR:')) {
			// A card may have taken the paragraph as its question.
			const end = Math.min(endsParagraph ? index : next, (found?.blocks?.[0]?.line ?? next + 1) - 1);
			const gapped = readHighlights(page, above.paragraphStart, end, above);
			if (gapped) walked.blocks.push(gapped);
			const heading = found ? (found.heading ?? {...above.heading, index: undefined}) : above.heading;
			const tagged = found?.tagged ?? above.tagged;
			const proseStart = found ? next : above.proseStart;
			above = {heading, tagged, proseStart, paragraphStart: next, hasCards: walked.blocks.length > 0};
		}
		index = next;
	}
	walked.blocks.sort((one, other) => one.start - other.start);
	return {...walked, lastCategory: categoryUnder(above)};
}
