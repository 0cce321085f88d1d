// question::answer, both ways with three colons, or with the separators that a vault's plugin is set to.

import {hasNumberedGap} from '../../../../content/numbered-gaps.js';
import {maskHighlightsAndMaths} from '../../../../content/pattern-gaps.js';
import {maskCode} from '../../../../content/verbatim.js';
import type {CardText} from '../../../../model/card-id.js';
import {memoizeWeakly} from '../../../../support/collections.js';
import {collapseSpaces} from '../../../../support/text.js';
import {warning} from '../../../problems.js';
import {withoutBookkeeping} from '../bookkeeping.js';
import type {Page, Syntax} from '../page.js';
import {unescapeColons, withColonsJoined} from '../syntax.js';
import {withoutDeckTag} from './tags.js';

/** Offsets in the line. The question starts after any bullet, and the answer ends before any bookkeeping. */
type Sides = {kind: 'basic' | 'reversed'; start: number; at: number; answerStart: number; end: number};

/** A `::` that is part of a name in code, as in `std::vector`, `a::b::c` or `Box::new(x)`, or of Dataview's `[key:: value]`. */
const notSeparator =
	/\bstd(?:::\w+)+|\b[A-Za-z_]\w{0,60}(?:::\w{1,60}){2,}|\b\w{1,60}::\w{1,60}(?=[<{]|\(\)|\(\w{0,20}\)[ .;])|[[(][\w -]{1,40}::[^\])]{0,200}[\])]/g;

function split(
	line: string,
	separators: ReadonlyArray<[string, Sides['kind']]>,
	isObsidian = false,
): Sides | undefined {
	if (!separators.some(([separator]) => line.includes(separator))) return undefined;
	const end = withoutBookkeeping(line, isObsidian).length;
	let masked = maskCode(line.slice(0, end));
	if (hasNumberedGap(masked)) return undefined;
	const hide = (text: string): string => '`'.repeat(text.length);
	const start = /^\s*(?:[-*+]|\d+\.|Q:) /.exec(line)?.[0].length ?? 0;
	// On a line of its own, `a::b::c` is a card whose answer holds colons.
	if (/\S\s+\S/.test(masked.slice(start)) || /\bstd::/.test(masked)) masked = masked.replaceAll(notSeparator, hide);
	if (!separators.some(([separator]) => separator === '::')) {
		// `;;` is also how a gap gives its hint, and may stand in a formula.
		masked = maskHighlightsAndMaths(masked);
	}
	const found = separators.flatMap(([separator, kind]) => {
		const at = masked.search(new RegExp(`(?<![\\\\:])${separator.replaceAll(/\W/g, '\\$&')}(?!:)`));
		return at > start && line.slice(start, at).trim() ? {kind, start, at, answerStart: at + separator.length, end} : [];
	});
	return found.sort((one, other) => one.at - other.at || other.answerStart - one.answerStart)[0];
}

const colons: Array<[string, Sides['kind']]> = [
	['::', 'basic'],
	[':::', 'reversed'],
];

/** `status:: draft`, as Dataview and Logseq write a note's properties. */
const property =
	/^\s*(?:[-*] )?\**(?:status|type|tags?|alias(?:es)?|title|created|modified|updated|date|due|author|source|url|link|up|parent|related|topics?|rating|priority|project|category|public|icon|id|mood)\**:: /i;

/** Prose that names something like `ranges::sort` without backticks looks like this. So do some cards. */
const nameInSentence = /^\S+ \S+ [^:]*\b[a-z]+::[a-z_]+ .*\.$/;

/** What the file's sure one-line cards are like, which settles the doubtful ones. */
const neighboursIn = memoizeWeakly(({lines}: Page) => {
	const sure = lines.filter(
		line => split(line, colons) && !property.test(line) && !nameInSentence.test(line.slice(0, 300)),
	);
	const spaced = sure.filter(line => /\S:: /.test(line)).length;
	return {hasCards: sure.length > 0, hasCardsLikeProperties: spaced > 0 && spaced * 2 > sure.length};
});

/** The line as a card by the plain rule for `::`, whatever it looks like and whatever separators a vault has. */
export function asColonCard(line: string): CardText | undefined {
	const sides = split(line, colons);
	return (
		sides && {
			question: collapseSpaces(line.slice(sides.start, sides.at)),
			answer: line.slice(sides.answerStart, sides.end),
		}
	);
}

function sidesAt(page: Page, index: number): Sides | 'sentence' | undefined {
	const line = page.line(index);
	const {plugin, hasSeparators, isTagged, colonCards} = page.rules;
	const separators: typeof colons = [
		[plugin.oneLine, 'basic'],
		[plugin.oneLineReversed, 'reversed'],
	];
	const sides = hasSeparators ? split(line, separators, isTagged) : undefined;
	const isProperty = sides && property.test(line) && !neighboursIn(page).hasCardsLikeProperties;
	const isSentence = sides && !isTagged && nameInSentence.test(line.slice(0, 300)) && !neighboursIn(page).hasCards;
	if (sides && !isProperty && !isSentence) return sides;
	if (colonCards.size > 0 && colonCards.has(asColonCard(line)?.question ?? '')) return split(line, colons);
	return isSentence ? 'sentence' : undefined;
}

function hasBareGaps(line: string): boolean {
	return hasNumberedGap(line) && hasNumberedGap(maskCode(line));
}

export function isCardOnOneLine(page: Page, index: number): boolean {
	return hasBareGaps(page.line(index)) || typeof sidesAt(page, index) === 'object';
}

/** Also a line with Anki's gaps, which needs no marker. */
export const readOneLine: Syntax = (page, index, above) => {
	const offset = page.offsetOf(index);
	const end = index + 1;
	if (hasBareGaps(page.line(index))) {
		const fields = [page.fieldBetween('question', offset, page.endOfText(index))];
		return {end, blocks: [page.block(index, index, above, {layout: 'one-line', kind: 'cloze', fields})]};
	}
	const sides = sidesAt(page, index);
	if (sides === 'sentence')
		return {remarks: [warning(index + 1, 'taken for a sentence; if it is a card, put spaces around its "::"')]};
	if (!sides) return undefined;
	const {start, ...filed} = withoutDeckTag(page, index, offset + sides.start);
	const fields = [
		page.fieldBetween('question', start, offset + sides.at),
		page.fieldBetween('answer', offset + sides.answerStart, offset + sides.end),
	];
	for (const field of fields)
		field.lines = field.lines.map(unescapeColons).map(page.rules.isTagged ? withColonsJoined : String);
	return {end, blocks: [page.block(index, index, above, {layout: 'one-line', kind: sides.kind, fields, ...filed})]};
};
