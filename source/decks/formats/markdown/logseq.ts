// Logseq's outlines: a block tagged #card is a question, and its children are the answer.

import {clozesIn} from '../../../content/clozes.js';
import {logseqGaps} from '../../../content/pattern-gaps.js';
import {blankNote, type Note, type Place} from '../../../model/note.js';
import {splitTags} from '../../../model/tags.js';
import {UserError} from '../../../support/errors.js';
import {excerpt} from '../../../support/text.js';
import {limits, tooMany} from '../../limits.js';
import {emptyDeck, error, type ParsedDeck, report} from '../../parsed-deck.js';
import {difficultyOf, writtenSchedule} from './bookkeeping.js';

type OutlineBlock = Place & {depth: number; lines: string[]; properties: Map<string, string>; children: OutlineBlock[]};

const cardTag = /(?<!\S)(?:#card|#?\[\[card\]\])(?![^\s.,])/gi;
const property = /^\s*([\w.-]{1,60}):: ?(.*)$/;

/** Deeper blocks stand beside their parent, so that no outline can overflow the stack. */
const deepestOutline = 50;

/** By a card, or by a property that only Logseq writes. */
export function isLogseqPage(text: string): boolean {
	return /^[ \t]*- .*(?: #card| #?\[\[card\]\]|\{\{cloze )(?![\w/-]{2})|^[ \t]*- #card\b|^[ \t]+(?:collapsed|card-repeats|logseq\.[\w.-]+):: |^[ \t]+id:: [\da-f-]{36}$/m.test(
		text,
	);
}

/** The page itself is the first block, and holds its properties. */
function readOutline(text: string): OutlineBlock[] {
	const page: OutlineBlock = {line: 1, start: 0, end: 0, depth: -1, lines: [], properties: new Map(), children: []};
	const [all, open] = [[page], [page]];
	let [offset, fence] = [0, ''];
	for (const [index, line] of text.split('\n').entries()) {
		const indent = fence ? undefined : /^([ \t]*)-(?: |$)/.exec(line)?.[1];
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
		const [, key, value = ''] = (!fence && property.exec(own)) || [];
		const isDrawer = fence === ':END:' || own.trim() === ':LOGBOOK:';
		if (key) block.properties.set(key.toLowerCase(), value.trim());
		else if (!isDrawer) block.lines.push(own);
		if (isDrawer) fence = own.trim() === ':END:' ? '' : ':END:';
		else if (own.split('```').length % 2 === 0) fence = fence ? '' : '```';
		offset += line.length + 1;
		for (const holder of open) holder.end = offset - 1;
	}
	return all;
}

const pagesIn = (list = ''): string[] => splitTags(`${list.replaceAll(/\[\[|\]\]/g, '')},`);

export function readLogseq(text: string): ParsedDeck {
	const parsed: ParsedDeck = {...emptyDeck(), isMarkdown: true};
	const [page, ...blocks] = readOutline(text) as [OutlineBlock, ...OutlineBlock[]];
	const byId = new Map(blocks.map(block => [block.properties.get('id'), block]));
	const ownText = ({lines}: OutlineBlock): string =>
		lines
			.join('\n')
			.replaceAll(cardTag, '')
			.replace(/^#{1,6} +/, '')
			.replaceAll(/(?<=\))\{:(?:height|width) [^}]{1,40}\}/g, '')
			.trim();
	const textOf = (block: OutlineBlock): string =>
		ownText(block).replaceAll(/(?:\{\{embed )?\(\(([\da-f-]{36})\)\)(?:\}\})?/g, (whole, id: string) => {
			const target = byId.get(id);
			return target ? excerpt(target.lines[0]?.replaceAll(cardTag, '') ?? '', 300) : whole;
		});
	const listOf = (children: readonly OutlineBlock[], indent = ''): string[] =>
		children.flatMap(child => [
			...(textOf(child) ? [`${indent}- ${textOf(child).replaceAll('\n', `\n${indent}  `)}`] : []),
			...listOf(child.children, `${indent}  `),
		]);

	const [title, tags] = [page.properties.get('title'), pagesIn(page.properties.get('tags'))];
	parsed.settings = {...(title && {title: excerpt(title, 200)}), ...(tags.length > 0 && {tags})};
	for (const block of blocks) {
		const {properties} = block;
		if (block.lines.join('\n').search(cardTag) === -1 && !pagesIn(properties.get('tags')).includes('card')) continue;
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
