import {extname} from 'node:path';
import {resolveSettings} from '../../../model/deck-settings.js';
import type {Note} from '../../../model/note.js';
import {categoryKey} from '../../../support/category.js';
import {lazy} from '../../../support/collections.js';
import {excerpt} from '../../../support/text.js';
import {fieldTooLong, isOverlong} from '../../limits.js';
import {emptyDeck, type ParsedDeck, type ReadContext} from '../../parsed-deck.js';
import {error, report, warning} from '../../problems.js';
import {applySettingComment} from '../../settings/in-deck.js';
import {findLayout, type Layout} from '../../tables/layout.js';
import {bodyOf, hasSeveralSides, notesOfRow, withKeysRead} from '../../tables/read-table.js';
import {columnCount} from './column-count.js';
import {unshieldFormula} from './formulas.js';
import {readPairs} from './pairs.js';
import {endsInCategory, mergeExtraCells, splitAfterQuestion} from './repair.js';
import {type Row, splitRows} from './rows.js';
import {guessSeparators} from './separators.js';
import {delimitedEditor, isOurExport} from './write.js';

type File = {
	parsed: ParsedDeck;
	separator: string;
	layout: Layout;
	isOurs: boolean;
	repaired: Set<number>;
	categories(): ReadonlySet<string>;
};

/** A line that starts with # is a comment unless it reads as a card, as `# of legs?,8` and `#,hash` do. */
function isComment({cells, isQuoted}: Row): boolean {
	const first = cells[0]?.trim() ?? '';
	if (!first.startsWith('#')) return false;
	if (cells.length < 2) return true;
	return !isQuoted && /^#+ /.test(first) && !/^# (?:of |[^A-Z].*\?$)/.test(first);
}

function nameOf(separator: string): string {
	return {',': 'comma', '\t': 'tab', ';': 'semicolon'}[separator] ?? `"${separator.trim()}"`;
}

/** Takes the quotes off a cell of a row that as a whole was not proper CSV. */
function unquote(cell: string): string {
	return /^"[^"]*"$/.test(cell) ? cell.slice(1, -1) : cell;
}

function toNotes(row: Row, cells: string[], {layout, isOurs}: File): Note[] {
	const textOf = (cell: string): string => unshieldFormula(row.isQuoted ? cell.trim() : unquote(cell.trim()), isOurs);
	const notes = notesOfRow(cells === row.cells ? row : {...row, cells}, layout, textOf);
	if (!isOurs) for (const note of notes) note.category = note.category.replace(/^:(?=\w)/, '');
	return notes;
}

/** The cells of a row, repaired to fit the file's columns, and the advice to give if that took a guess. */
function fitRow(row: Row, {separator, layout: {columns}, categories}: File): {cells?: string[]; advice?: string} {
	const mark = nameOf(separator);
	const isPlain = columns[0]?.field === 'question' && columns[1]?.field === 'answer' && columns.length <= 3;
	if (row.cells.length > columns.length) {
		if (separator === '\t') return {cells: row.cells, advice: `left out what follows column ${columns.length}`};
		const advice = `put quotes around text that holds a ${mark}`;
		return isPlain ? {cells: mergeExtraCells(row, columns.length, separator), advice} : {advice};
	}
	if (
		isPlain &&
		columns[2]?.field === 'category' &&
		!row.isQuoted &&
		row.cells.length === 2 &&
		endsInCategory(row, categories())
	) {
		return {
			cells: splitAfterQuestion(row) ?? row.cells,
			advice: `write question, answer and category with a ${mark} between`,
		};
	}
	return {cells: row.cells};
}

function readRow(row: Row, file: File, earlierAdvice?: string): void {
	const {problems, notes} = file.parsed;
	const {cells, advice = earlierAdvice} = fitRow(row, file);
	const own = cells ? toNotes(row, cells, file) : [];
	const [note] = own;
	if (row.cells.some(cell => isOverlong(cell))) {
		report({problems}, error(row.line, fieldTooLong));
	} else if (!note) {
		report(
			{problems},
			error(row.line, `${row.cells.length} cells, but the file has ${file.layout.columns.length} columns; ${advice}`),
		);
	} else if (note.question === '') {
		report({problems}, error(row.line, 'the question is empty; fill it in, or remove the line'));
	} else if (note.answer === '') {
		const remedy = `add a ${nameOf(file.separator)} and the answer, or start the line with #`;
		report({problems}, error(row.line, `no answer for "${excerpt(note.question)}"; ${remedy}`));
	} else {
		notes.push(...own);
		if (cells !== row.cells || earlierAdvice) file.repaired.add(row.start);
		if (advice)
			report(
				{problems},
				warning(row.line, `read as "${excerpt(note.question)}" → "${excerpt(note.answer)}"; ${advice}`),
			);
	}
}

function readRows(rows: readonly Row[], text: string, file: File): void {
	const headerText = file.layout.header?.cells.join();
	for (let index = 0; index < rows.length; index++) {
		const row = rows[index] as Row;
		const next = rows[index + 1];
		const isWrapped =
			row.cells.length === 1 &&
			next?.line === row.line + 1 &&
			text.slice(row.start, row.end).trimEnd().endsWith(file.separator) &&
			endsInCategory(next, file.categories());
		if (isWrapped) {
			readRow({...row, end: next.end, cells: [...row.cells, ...next.cells]}, file, 'join this line and the next');
			index++;
		} else if (file.isOurs || headerText === undefined || row.cells.join() !== headerText) {
			// Files that were joined end to end repeat their header.
			readRow(row, file);
		}
	}
}

/** Reads rows of cells: CSV, TSV and the many kinds typed by hand. */
export function readDelimited(text: string, context: ReadContext): ParsedDeck {
	const extension = extname(context.path).toLowerCase();
	const parsed = emptyDeck();
	const isOurs = isOurExport(text);
	const guessed = isOurs ? undefined : guessSeparators(text, extension === '.tsv' ? '\t' : ',');
	if (guessed && (guessed.isAligned || guessed.betweenCards !== '\n')) return readPairs(text, guessed);
	const separator = guessed?.betweenCells ?? ',';
	const filled = splitRows(text, separator).filter(row => {
		if (row.start === 0 && /^"?sep=./i.test(text)) return false;
		if (!row.cells[0]?.includes('#')) return true;
		const mayBeSetting = !row.isQuoted || row.cells.length === 1;
		return !(mayBeSetting && applySettingComment(parsed, text.slice(row.start, row.end), row.line)) && !isComment(row);
	});
	const setting = resolveSettings(parsed.settings, context).columns;
	const layout = findLayout(filled, {setting, countColumns: () => columnCount(filled, separator)});
	const rows = bodyOf(filled, layout, parsed);
	const categories = lazy(
		() => new Set(rows.filter(row => row.cells.length > 2).map(row => categoryKey(row.cells.at(-1) ?? ''))),
	);
	const repaired = new Set<number>();
	readRows(rows, text, {parsed, separator, layout, isOurs, repaired, categories});
	parsed.notes = withKeysRead(parsed.notes, layout, parsed);
	// Our export is read to the letter.
	if (isOurs) parsed.doubts = [];
	if (!hasSeveralSides(layout))
		parsed.editor = delimitedEditor({text, separator, layout, rows, repaired, isSpreadsheet: extension !== '.txt'});
	return parsed;
}
