import {categoryKey} from '../../../support/category.js';
import {fieldText} from '../../fields.js';
import {
	appendLines,
	type CardFields,
	type DeckEditor,
	type Entry,
	type FieldName,
	fieldNames,
	type Splice,
} from '../../parsed-deck.js';
import type {Block} from './blocks.js';
import {escapeColons, fenceFinder, isStructure, looksEscapedOrStructural} from './syntax.js';

const markers: ReadonlyArray<[FieldName, string]> = [
	['question', 'Q'],
	['answer', 'A'],
	['also', 'Also'],
	['wrong', 'Wrong'],
	['hint', 'Hint'],
	['note', 'Note'],
];

function writeField(mark: string, text: string): string {
	const lines = text.split('\n');
	// Text that opens with a fence, a heading or the like starts under its marker.
	if (/^(?:```|~~~)/.test(text) || (lines.length > 1 && isStructure(lines[0] ?? ''))) lines.unshift('');
	const findFenceEnd = fenceFinder(lines);
	let fenceEnd = -1;
	const escaped = lines.map((line, index) => {
		if (index <= fenceEnd) return line;
		if (index === 0) return line && ` ${escapeColons(line, false)}`;
		fenceEnd = findFenceEnd(line, index) ?? -1;
		if (fenceEnd !== -1) return line;
		const safe = escapeColons(line, lines[index - 1]?.trim() === '');
		return looksEscapedOrStructural(safe) ? `\\${safe}` : safe;
	});
	return `${mark}:${escaped.join('\n')}`;
}

function writeCard(card: CardFields): string {
	return markers
		.filter(([name]) => fieldText(card, name) !== '')
		.map(([name, mark]) => writeField(mark, fieldText(card, name)))
		.join('\n');
}

function writeHeading(category: string): string {
	// Closing hashes are dropped on reading, so a name that ends in some gets a spare set.
	return `## ${category}${/ #+$/.test(category) ? ' ##' : ''}`;
}

export function writeMarkdown(cards: readonly CardFields[]): string {
	const sections = cards.map((card, index) => {
		const startsCategory = card.category !== (cards[index - 1]?.category ?? '');
		return `${startsCategory ? `${writeHeading(card.category)}\n\n` : ''}${writeCard(card)}\n`;
	});
	return sections.join('\n');
}

export function frontMatter(title: string, ...moreLines: string[]): string {
	return ['---', `title: "${title.replaceAll(/["\\]/g, '\\$&')}"`, ...moreLines, '---\n'].join('\n');
}

export function markdownEditor(text: string, blocks: readonly Block[], lastCategory: string): DeckEditor {
	const isIn = (category: string, card: CardFields): boolean => categoryKey(category) === categoryKey(card.category);
	const hasRules = blocks.length > 1 && /^\s*---+\s*$/.test(text.slice(blocks[0]?.end, blocks[1]?.start));
	const between = hasRules ? '---\n\n' : '';

	const add = (card: CardFields, except?: Entry): Splice[] => {
		const last = blocks.findLast(block => isIn(block.category, card) && block.start !== except?.start);
		if (last) {
			// Prose right under a one-line card would otherwise become part of the new answer.
			const closing = last.kind === 'inline' && /^\n+[^\n#]/.test(text.slice(last.end, last.end + 9)) ? '\n\n---' : '';
			return [{start: last.end, end: last.end, text: `\n\n${between}${writeCard(card)}${closing}`}];
		}
		const opening = isIn(lastCategory, card) ? '' : `${writeHeading(card.category)}\n\n`;
		return appendLines(text, opening + writeCard(card), 2);
	};
	const remove = ({start, end}: Entry): Splice[] => {
		const following = (hasRules ? /^\n+(?:---+\n+)?/ : /^\n{0,2}/).exec(text.slice(end, end + 20))?.[0] ?? '';
		return [{start, end: end + following.length, text: ''}];
	};
	return {
		fields: fieldNames,
		add,
		remove,
		replace(entry, card) {
			const block = blocks.find(({start}) => start === entry.start);
			if (!isIn(block?.category ?? '', card)) return [...remove(entry), ...add(card, entry)];
			const [question = '', answer = '', ...rest] = writeCard(card).split('\n');
			const staysInline = block?.kind === 'inline' && answer.startsWith('A: ') && !card.answer.includes('\n');
			const [, bullet = '', colons = '::'] =
				/^(\s*(?:[-*+]|\d+\.) )?.*?( ?:{2,3} ?)/.exec(text.slice(entry.start, entry.end)) ?? [];
			const lines = staysInline
				? [bullet + escapeColons(card.question, true) + colons + answer.slice(3), ...rest]
				: [question, answer, ...rest];
			return [{start: entry.start, end: entry.end, text: lines.join('\n')}];
		},
	};
}
