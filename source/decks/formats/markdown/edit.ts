import type {Fields, Place} from '../../../model/note.js';
import {categoryKey} from '../../../support/category.js';
import {changedFields, fieldText} from '../../fields.js';
import {appendLines, applySplices, type DeckEditor, fieldNames, type Splice} from '../../parsed-deck.js';
import type {Block, WrittenField} from './blocks.js';
import {withHashedTags} from './first-import.js';
import {escapeColons} from './syntax.js';
import {markedFields, writeField, writeHeading, writeNote, writeText} from './write.js';

type File = {text: string; blocks: readonly Block[]; lastCategory: string; isFirstImport: boolean};

/** New text for a field that is there already. One with no marker, as in `a :: b`, keeps the spaces around it. */
function rewrite(text: string, {start, textStart, end}: WrittenField, value: string, kind: Block['kind']): Splice {
	if (textStart > start) return {start: textStart, end, text: writeText(value)};
	if (kind === 'cloze') return {start, end, text: value.includes('\n') ? `C:${writeText(value)}` : value};
	const old = text.slice(start, end);
	const [before, after] = [old.length - old.trimStart().length, old.length - old.trimEnd().length];
	return {start: start + before, end: end - after, text: escapeColons(value, true)};
}

/** Changes the fields that differ, and nothing else of the block. */
function fieldSplices({text, isFirstImport}: File, block: Block, old: Fields, fields: Fields): Splice[] {
	const changed = markedFields.filter(name => changedFields(old, fields).includes(name));
	const lastEnd = block.fields.at(-1)?.end ?? block.end;
	const lineEnd = `${text}\n`.indexOf('\n', lastEnd);
	const [question, answer] = block.fields;
	// Two sides on one line have no room for a line break, and bare text with gaps has none for a field.
	const outgrowsLine = block.kind === 'inline' && `${fields.question}${fields.answer}`.includes('\n');
	const needsMarker =
		block.kind === 'cloze' && question?.start === question?.textStart && changed.some(name => name !== 'question');
	const splices = changed.flatMap((name): Splice[] => {
		const isSide = name === 'question' || name === 'answer';
		if (isSide && (outgrowsLine || needsMarker)) return [];
		const value = fieldText(isFirstImport ? withHashedTags(fields) : fields, name);
		const present = block.fields.filter(field => field.name === name && !field.label);
		const removals = present.slice(value ? 1 : 0).map(({start, end}) => ({start: start - 1, end, text: ''}));
		if (!value) return removals;
		if (present[0]) return [rewrite(text, present[0], value, block.kind), ...removals];
		return [{start: lineEnd, end: lineEnd, text: `\n${writeField(name, value)}`}];
	});
	if (question && needsMarker) return [{...question, text: `C:${writeText(fields.question)}`}, ...splices];
	if (!answer || !outgrowsLine) return splices;
	const end = `${text}\n`.indexOf('\n', answer.end);
	const kept = text.slice(answer.end, end).replace(/ *(?=<!--)/, '\n');
	const sides = `${writeField('question', fields.question)}\n${writeField('answer', fields.answer)}`;
	return [{start: block.start, end, text: sides + kept}, ...splices];
}

export function markdownEditor(file: File): DeckEditor {
	const {text, blocks, lastCategory} = file;
	const isSame = (one: string, other: string): boolean => categoryKey(one) === categoryKey(other);
	const hasRules = blocks.length > 1 && /^---+$/.test(text.slice(blocks[0]?.end, blocks[1]?.start).trim());
	const between = hasRules ? '---\n\n' : '';

	/** Puts a note's lines after the last note of their category, or under a new heading. */
	const insert = (lines: string, category: string, except?: Block): Splice[] => {
		const last = blocks.findLast(block => isSame(block.category, category) && block !== except);
		if (last) {
			// Prose right under a one-line card would otherwise become part of the new answer.
			const closing = last.kind === 'inline' && /^\n+[^\n#]/.test(text.slice(last.end, last.end + 9)) ? '\n\n---' : '';
			return [{start: last.end, end: last.end, text: `\n\n${between}${lines}${closing}`}];
		}
		return appendLines(text, (isSame(lastCategory, category) ? '' : `${writeHeading(category)}\n\n`) + lines, 2);
	};
	const remove = ({start, end}: Place): Splice[] => {
		const following = (hasRules ? /^\n+(?:---+\n+)?/ : /^\n{0,2}/).exec(text.slice(end, end + 20))?.[0] ?? '';
		return [{start, end: end + following.length, text: ''}];
	};
	return {
		fields: fieldNames,
		add: fields => insert(writeNote(file.isFirstImport ? withHashedTags(fields) : fields), fields.category),
		remove,
		replace(note, fields) {
			const block = blocks.find(({start}) => start === note.start) as Block;
			const splices = fieldSplices(file, block, note, fields);
			if (isSame(block.category, fields.category)) return splices;
			const moved = applySplices(text.slice(0, block.end), splices).slice(block.start);
			return [...remove(block), ...insert(moved, fields.category, block)];
		},
	};
}
