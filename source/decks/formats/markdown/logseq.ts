// Logseq's outlines: a block tagged #card is a question, and its children are the answer.

import {clozesIn} from '../../../content/clozes.js';
import {fenceFinder} from '../../../content/markdown-lines.js';
import {logseqGaps} from '../../../content/pattern-gaps.js';
import {maskCode, replaceOutsideCode} from '../../../content/verbatim.js';
import {blankNote, type Note, type Place} from '../../../model/note.js';
import {splitTags} from '../../../model/tags.js';
import {UserError} from '../../../support/errors.js';
import {excerpt} from '../../../support/text.js';
import {limits, tooMany} from '../../limits.js';
import {emptyDeck, type ParsedDeck} from '../../parsed-deck.js';
import {error, report} from '../../problems.js';
import {difficultyOf, writtenSchedule} from './bookkeeping.js';

type OutlineBlock = Place & {depth: number; lines: string[]; properties: Map<string, string>; children: OutlineBlock[]};

const cardTag = /(?:(?<![\w/#&])#card(?![\w/-])|#?\[\[card\]\])(?::(?= *$))?/gim;
const property = /^\s*([\w.-]{1,60}):: ?(.*)$/;

/** Deeper blocks stand beside their parent, so that no outline can overflow the stack. */
const deepestOutline = 50;

/** By a card, or by a property that only Logseq writes. */
export function isLogseqPage(text: string): boolean {
	return /^[ \t]*- .*(?:[ ?]#card| #?\[\[card\]\]|\{\{cloze )(?![\w/-]{2})|^[ \t]*- #card\b|^[ \t]+(?:collapsed|card-repeats|logseq\.[\w.-]+):: |^[ \t]+id:: [\da-f-]{36}$/m.test(
		text.includes('#card') ? maskCode(text) : text,
	);
}

/** So far down, the end of a drawer or of one of Org's blocks is looked for. */
const longestEnclosure = 500;

/** The index of the line that closes what line `index` opens with `:LOGBOOK:` or `#+BEGIN_QUOTE`. */
function orgEnd(opening: string, lines: readonly string[], index: number): number | undefined {
	if (!/^\s*(?::LOGBOOK:|#\+BEGIN_\w)/i.test(opening)) return undefined;
	const after = lines
		.slice(index + 1, index + longestEnclosure)
		.findIndex(line => /^\s*(?::END:|#\+END_\w)/i.test(line));
	return after === -1 ? undefined : index + 1 + after;
}

/** Org's blocks as Markdown. Source and examples become code, and the others quotes. */
function withoutOrgBlocks(text: string): string {
	return text.replaceAll(
		/^ *#\+BEGIN_(\w+) *(\w*).*\n((?:.*\n){0,500}?) *#\+END_\1.*/gim,
		(_, kind: string, language: string, inner: string) =>
			/^(?:src|example)$/i.test(kind) ? `\`\`\`${language}\n${inner}\`\`\`` : inner.trimEnd().replaceAll(/^/gm, '> '),
	);
}

/** The page itself is the first block, and holds its properties. */
function readOutline(text: string): OutlineBlock[] {
	const page: OutlineBlock = {line: 1, start: 0, end: 0, depth: -1, lines: [], properties: new Map(), children: []};
	const all = [page];
	const open = [page];
	const lines = text.split('\n');
	const findFenceEnd = fenceFinder(lines);
	let offset = 0;
	/** The last line of the code, the quote or the drawer that is open. */
	let enclosure = {last: -1, isDrawer: false};
	for (const [index, line] of lines.entries()) {
		const isEnclosed = index <= enclosure.last;
		const indent = isEnclosed ? undefined : /^([ \t]*)-(?: |$)/.exec(line)?.[1];
		if (indent !== undefined) {
			if (all.length > limits.logseqBlocks) throw new UserError(tooMany('blocks', limits.logseqBlocks));
			const depth = indent.replaceAll('\t', '  ').length;
			while ((open.at(-1)?.depth ?? -1) >= depth || open.length > deepestOutline) open.pop();
			const block: OutlineBlock = {
				line: index + 1,
				start: offset,
				end: offset,
				depth,
				lines: [],
				properties: new Map(),
				children: [],
			};
			open.at(-1)?.children.push(block);
			open.push(block);
			all.push(block);
		}
		const block = open.at(-1) as OutlineBlock;
		const own = indent === undefined ? line.replace(/^\t*(?: {1,2})?/, '') : line.slice(indent.length + 2);
		const [, key, value = ''] = (!isEnclosed && property.exec(own)) || [];
		if (!isEnclosed)
			enclosure = {
				last: findFenceEnd(own, index) ?? orgEnd(own, lines, index) ?? -1,
				isDrawer: own.trim() === ':LOGBOOK:',
			};
		if (key) block.properties.set(key.toLowerCase(), value.trim());
		else if (!enclosure.isDrawer) block.lines.push(own);
		offset += line.length + 1;
		for (const holder of open) holder.end = offset - 1;
	}
	return all;
}

const pagesIn = (list = ''): string[] => splitTags(`${list.replaceAll(/\[\[|\]\]/g, '')},`);

function firstLinesOf(blocks: readonly OutlineBlock[]): Map<string | undefined, string> {
	const named = blocks.filter(({properties}) => properties.has('id'));
	return new Map(
		named.map(({properties, lines}) => [properties.get('id'), excerpt(lines[0]?.replaceAll(cardTag, '') ?? '', 300)]),
	);
}

/** What a reference to each of a page's blocks shows, by the block's id. */
export function referencedTextsIn(text: string): Map<string | undefined, string> {
	return firstLinesOf(readOutline(text));
}

/** Replaces each `((id))` for which `textOf` has a text. */
export function withReferences(text: string, textOf: (id: string) => string | undefined): string {
	return text.replaceAll(
		/(?:\{\{embed )?\(\(([\da-f-]{36})\)\)(?:(?<=embed .{40})\}\})?/g,
		(whole, id: string) => textOf(id) ?? whole,
	);
}

export function readLogseq(text: string): ParsedDeck {
	const parsed: ParsedDeck = {...emptyDeck(), isMarkdown: true};
	const [page, ...blocks] = readOutline(text) as [OutlineBlock, ...OutlineBlock[]];
	const byId = firstLinesOf(blocks);
	const ownText = ({lines}: OutlineBlock): string =>
		replaceOutsideCode(withoutOrgBlocks(lines.join('\n')), cardTag, () => '')
			.replace(/^#{1,6} +/, '')
			.replaceAll(/(?<=\))\{:(?:height|width) [^}]{1,40}\}/g, '')
			.trim();
	const textOf = (block: OutlineBlock): string => withReferences(ownText(block), id => byId.get(id));
	const listOf = (children: readonly OutlineBlock[], indent = ''): string[] =>
		children.flatMap(child => [
			...(textOf(child) ? [`${indent}- ${textOf(child).replaceAll('\n', `\n${indent}  `)}`] : []),
			...listOf(child.children, `${indent}  `),
		]);

	const title = page.properties.get('title');
	const tags = pagesIn(page.properties.get('tags'));
	parsed.settings = {...(title && {title: excerpt(title, 200)}), ...(tags.length > 0 && {tags})};
	for (const block of blocks) {
		const {properties} = block;
		if (maskCode(block.lines.join('\n')).search(cardTag) === -1 && !pagesIn(properties.get('tags')).includes('card'))
			continue;
		const children = block.children.filter(child => child.children.length > 0 || textOf(child) !== '');
		const [only] = children;
		const isTooLong = block.end - block.start > limits.fieldLength * 10;
		const below = isTooLong
			? text.slice(block.start, block.end)
			: only && children.length === 1 && only.children.length === 0
				? textOf(only)
				: listOf(children).join('\n');
		const number = (name: string): number => Number(properties.get(`card-${name}`));
		const schedule = writtenSchedule(properties.get('card-next-schedule'), number('last-interval'), {
			difficulty: difficultyOf(number('ease-factor')),
		});
		const note: Note = {...blankNote(block), question: textOf(block), schedules: schedule && [schedule]};
		if (clozesIn(note.question, logseqGaps).numbers.length > 0) {
			parsed.notes.push({...note, kind: 'cloze', gapSyntax: logseqGaps, note: below || undefined});
		} else if (note.question && !isTooLong && clozesIn(below, logseqGaps).numbers.length > 0) {
			parsed.notes.push({...note, kind: 'cloze', gapSyntax: logseqGaps, question: `${note.question}\n${below}`});
		} else if (note.question && below) {
			parsed.notes.push({...note, answer: below});
		} else {
			report(
				parsed,
				error(block.line, `no answer for "${excerpt(note.question)}"; write it in a block below, one level in`),
			);
		}
	}
	if (parsed.notes.length === 0) parsed.whyNoDeck = 'a Logseq page with no block that is tagged #card';
	return parsed;
}
