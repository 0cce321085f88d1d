import type {Fields, Note} from '../../../model/note.js';
import {fieldText} from '../../fields.js';
import {escapeColons, fenceFinder, isStructure, looksEscapedOrStructural} from './syntax.js';

const markers = {question: 'Q', answer: 'A', also: 'Also', wrong: 'Wrong', hint: 'Hint', note: 'Note', tags: 'Tags'};

/** All fields but the category, which is a heading. */
export const markedFields = Object.keys(markers) as Array<keyof typeof markers>;

/** What a Markdown deck can hold of a note. */
export type Writable = Fields & Partial<Pick<Note, 'kind' | 'id'>> & {isImported?: boolean};

/** What follows a field's marker. */
export function writeText(text: string): string {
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
	return escaped.join('\n');
}

export function writeField(name: keyof typeof markers, text: string): string {
	return `${markers[name]}:${writeText(text)}`;
}

export function writeNote(note: Writable): string {
	const fields = markedFields.flatMap(name => {
		const text = fieldText(note, name);
		if (text === '') return [];
		// The first release knows no tags. After a Note: line it takes them for the note, and so finds the same card ids.
		if (name === 'tags' && note.isImported && !note.note && !note.hint) return ['Note:', writeField(name, text)];
		return name === 'question' && note.kind === 'cloze' ? `C:${writeText(text)}` : writeField(name, text);
	});
	const extras = (note.extras ?? []).map(({name, text}) => `Note (${name.replaceAll('):', ')')}):${writeText(text)}`);
	const id = note.id ? [`<!--ID: ${note.id}-->`] : [];
	return [...fields, ...extras, ...id].join('\n');
}

export function writeHeading(category: string): string {
	// Closing hashes are dropped on reading, so a name that ends in some gets extra ones to be dropped.
	return `## ${category}${/ #+$/.test(category) ? ' ##' : ''}`;
}

export function writeMarkdown(cards: readonly Writable[]): string {
	const sections = cards.map((card, index) => {
		const startsCategory = card.category !== (cards[index - 1]?.category ?? '');
		return `${startsCategory ? `${writeHeading(card.category)}\n\n` : ''}${writeNote(card)}\n`;
	});
	return sections.join('\n');
}

export function frontMatter(title: string, ...moreLines: string[]): string {
	return ['---', `title: "${title.replaceAll(/["\\]/g, '\\$&')}"`, ...moreLines, '---\n'].join('\n');
}
