// question::answer, both ways with three colons, or with the separators that a vault's plugin is set to.

import {hasNumberedGap} from '../../../../content/numbered-gaps.js';
import {findVerbatim, maskCode} from '../../../../content/verbatim.js';
import {cardIdOf} from '../../../../model/card-id.js';
import {withoutBookkeeping} from '../bookkeeping.js';
import type {Block, Scan} from '../scan.js';
import {unescapeColons} from '../syntax.js';
import {withoutDeckTag} from './tags.js';

/** Offsets in the line. The question starts after any bullet, and the answer ends before any bookkeeping. */
type Sides = {kind: 'basic' | 'reversed'; start: number; at: number; answerStart: number; end: number};

/** A `::` that is part of a name in code, as in `std::vector`, `a::b::c` or `Box::new(x)`, or of Dataview's `[key:: value]`. */
const notSeparator =
	/\bstd(?:::\w+)+|\b[A-Za-z_]\w{0,60}(?:::\w{1,60}){2,}|\b\w{1,60}::\w{1,60}(?=[<{]|\(\)|\(\w{0,20}\)[ .;])|[[(][\w -]{1,40}::[^\])]{0,200}[\])]/g;

function split(line: string, separators: ReadonlyArray<[string, Sides['kind']]>): Sides | undefined {
	if (!separators.some(([separator]) => line.includes(separator))) return undefined;
	const end = withoutBookkeeping(line).length;
	let masked = maskCode(line.slice(0, end));
	if (hasNumberedGap(masked)) return undefined;
	const hide = (text: string): string => '`'.repeat(text.length);
	const start = /^\s*(?:[-*+]|\d+\.) /.exec(line)?.[0].length ?? 0;
	// On a line of its own, `a::b::c` is a card whose answer holds colons.
	if (/\S\s+\S/.test(masked.slice(start)) || /\bstd::/.test(masked)) masked = masked.replaceAll(notSeparator, hide);
	if (!separators.some(([separator]) => separator === '::')) {
		// `;;` is also how a gap gives its hint, and may stand in a formula.
		masked = masked.replaceAll(/==[^=]{1,500}==/g, hide);
		const formulas = findVerbatim(masked).slice(0, 50);
		masked = formulas.reduce(
			(text, {start, end}) => text.slice(0, start) + hide(text.slice(start, end)) + text.slice(end),
			masked,
		);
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

type Neighbours = {hasCards: boolean; hasCardsLikeProperties: boolean};

const neighbours = new WeakMap<Scan, Neighbours>();

/** What the file's sure one-line cards are like, which settles the doubtful ones. */
function neighboursIn(scan: Scan): Neighbours {
	if (!neighbours.has(scan)) {
		const sure = scan.lines.filter(
			line => split(line, colons) && !property.test(line) && !nameInSentence.test(line.slice(0, 300)),
		);
		const spaced = sure.filter(line => /\S:: /.test(line)).length;
		neighbours.set(scan, {hasCards: sure.length > 0, hasCardsLikeProperties: spaced > 0 && spaced * 2 > sure.length});
	}
	return neighbours.get(scan) as Neighbours;
}

/** The id that the line has as a card by the plain rule for `::`, which the first release used everywhere. */
export function idAsColonCard(line: string): ReturnType<typeof cardIdOf> | undefined {
	const sides = split(line, colons);
	return (
		sides && cardIdOf({question: line.slice(sides.start, sides.at), answer: line.slice(sides.answerStart, sides.end)})
	);
}

function sidesAt(scan: Scan, index: number): Sides | 'sentence' | undefined {
	const line = scan.line(index);
	const {plugin, hasSeparators, isTagged, hasHistory} = scan.rules;
	const separators: typeof colons = [
		[plugin.oneLine, 'basic'],
		[plugin.oneLineReversed, 'reversed'],
	];
	const sides = hasSeparators ? split(line, separators) : undefined;
	const isProperty = sides && property.test(line) && !neighboursIn(scan).hasCardsLikeProperties;
	const isSentence = sides && !isTagged && nameInSentence.test(line.slice(0, 300)) && !neighboursIn(scan).hasCards;
	if (sides && !isProperty && !isSentence) return sides;
	const id = idAsColonCard(line);
	return id && hasHistory(id) ? split(line, colons) : isSentence ? 'sentence' : undefined;
}

function hasBareGaps(line: string): boolean {
	return hasNumberedGap(line) && hasNumberedGap(maskCode(line));
}

export function isCardOnOneLine(scan: Scan, index: number): boolean {
	return hasBareGaps(scan.line(index)) || typeof sidesAt(scan, index) === 'object';
}

/** Also a line with Anki's gaps, which needs no marker. */
export function readOneLine(scan: Scan, index: number): Block | undefined {
	const [line, offset] = [scan.line(index), scan.offsetOf(index)];
	if (hasBareGaps(line)) {
		const field = scan.fieldBetween('question', offset, offset + withoutBookkeeping(line).length);
		return scan.add(index, index, {layout: 'one-line', kind: 'cloze', fields: [field]});
	}
	const sides = sidesAt(scan, index);
	if (sides === 'sentence') scan.doubt(index, 'taken for a sentence; if it is a card, put spaces around its "::"');
	if (typeof sides !== 'object') return undefined;
	const {start, ...tagged} = withoutDeckTag(scan, index, offset + sides.start);
	const fields = [
		scan.fieldBetween('question', start, offset + sides.at),
		scan.fieldBetween('answer', offset + sides.answerStart, offset + sides.end),
	];
	for (const field of fields) field.lines = field.lines.map(unescapeColons);
	return scan.add(index, index, {layout: 'one-line', kind: sides.kind, fields, ...tagged});
}
