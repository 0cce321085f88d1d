import {type Entry, fieldNames, type Place} from '../../../model/note.js';
import {categoryKey} from '../../../support/category.js';
import {groupBy, lazy} from '../../../support/collections.js';
import type {DeckEditor} from '../../parsed-deck.js';
import {appendLines, applySplices, type Splice} from '../../splices.js';
import {extraSplices, type File, fieldSplices, withHashedTags} from './change-fields.js';
import {markingAsCurrent} from './import-mark.js';
import {hasOnlySides, inStyleOf, rowLike, whyNoSection} from './in-style.js';
import type {Block} from './page.js';
import {newNameHeading} from './syntaxes/divided.js';
import {writeHeading, writeMarkdown, writeNote} from './write.js';

export function markdownEditor(file: File): DeckEditor {
	const {text, blocks, lastCategory, ownCategory} = file;
	const isSame = (one: string, other: string): boolean =>
		categoryKey(one || ownCategory) === categoryKey(other || ownCategory);
	const blockAt = lazy(() => new Map(blocks.map(block => [block.start, block])));
	const hasRules = blocks.length > 1 && /^---+$/.test(text.slice(blocks[0]?.end, blocks[1]?.start).trim());
	const between = hasRules ? '---\n\n' : '';

	/** Puts a note's lines after the last note of their category, or under a new heading. */
	const insert = (lines: string, category: string, except?: Block): Splice[] => {
		const last = blocks.findLast(block => isSame(block.category, category) && block !== except);
		if (last) {
			// Prose right under a one-line card would otherwise become part of the new answer.
			const closing =
				last.layout !== 'marked' && /^\n+[^\n#]/.test(text.slice(last.end, last.end + 9)) ? '\n\n---' : '';
			const name = last.isNamed ? newNameHeading(text, blocks.length) : '';
			return [{start: last.end, end: last.end, text: `\n\n${between}${name}${lines}${closing}`}];
		}
		// Only a heading of the first level ends every section above it.
		const heading = category ? writeHeading(category) : writeHeading(ownCategory, 1);
		return appendLines(text, (isSame(lastCategory, category) ? '' : `${heading}\n\n`) + lines, 2);
	};
	const remove = ({start, end}: Place): Splice[] => {
		// Among the rows of a table or a list, the blank line after the last of them stays.
		const isAfterText =
			/[^\n]\n$/.test(text.slice(Math.max(0, start - 2), start)) &&
			!/(?:^|\n)#.*\n$/.test(text.slice(Math.max(0, start - 200), start));
		const following =
			(isAfterText ? /^\n?/ : hasRules ? /^\n+(?:---+\n+)?/ : /^\n{0,2}/).exec(text.slice(end, end + 20))?.[0] ?? '';
		return [{start, end: end + following.length, text: ''}];
	};
	return {
		fields: fieldNames,
		fieldsOf: note => (blockAt().get(note.start)?.layout === 'foreign' ? ['question', 'answer'] : fieldNames),
		add(fields) {
			const last = blocks.findLast(block => isSame(block.category, fields.category));
			if (last?.note && hasOnlySides(fields))
				return [{start: last.end, end: last.end, text: `\n${rowLike(text, last, fields)}`}];
			const lines = writeNote(fields);
			return insert(file.hashesTags ? lines.replace(/(?<=^Tags: ).*$/m, withHashedTags) : lines, fields.category);
		},
		addInStyle(fields) {
			const last = blocks.findLast(block => isSame(block.category, fields.category));
			if (!last || last.note || !hasOnlySides(fields)) return undefined;
			const lines = inStyleOf(last, fields, file);
			return lines ? [{start: last.end, end: last.end, text: `\n\n${lines}`}] : undefined;
		},
		remove,
		whyUnfit(note) {
			const block =
				(note.end > 0 && blockAt().get(note.start)) || blocks.findLast(block => isSame(block.category, note.category));
			return block && whyNoSection(note, block);
		},
		entries: {
			addAll(entries) {
				const lastOf = new Map(blocks.map(block => [categoryKey(block.category), block]));
				const placeOf = ({category}: Entry): Block | undefined => {
					const last = lastOf.get(categoryKey(category));
					return last?.layout === 'marked' ? last : undefined;
				};
				return [...groupBy(entries, placeOf)]
					.sort(([one], [other]) => Number(!one) - Number(!other))
					.flatMap(([last, own]) =>
						last
							? [{start: last.end, end: last.end, text: own.map(entry => `\n\n${between}${writeNote(entry)}`).join('')}]
							: appendLines(text, writeMarkdown(own, lastCategory).trimEnd(), 2),
					);
			},
			rewrite(note, entries) {
				const comments = text.slice(note.start, note.end).match(/^<!--(?!ID:)[^>]*-->$/gm) ?? [];
				const kept = [...entries.map(writeNote), ...comments].join('\n\n');
				return [
					{
						start: note.start,
						end: kept ? note.end : note.end + (/^\n*/.exec(text.slice(note.end, note.end + 2))?.[0].length ?? 0),
						text: kept,
					},
				];
			},
			markAsCurrent: () => [markingAsCurrent(text)],
		},
		replace(note, fields) {
			const block = blockAt().get(note.start) as Block;
			const splices = [...fieldSplices(file, block, note, fields), ...extraSplices(file, block, note, fields)];
			if (isSame(block.category, fields.category)) return splices;
			const moved = applySplices(text.slice(0, block.end), splices).slice(block.start);
			return [...remove(block), ...insert(moved, fields.category, block)];
		},
	};
}
