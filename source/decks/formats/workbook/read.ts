import {sumBy} from 'es-toolkit';
import {resolveSettings} from '../../../model/deck-settings.js';
import type {Note} from '../../../model/note.js';
import {countOf} from '../../../support/collections.js';
import {UserError} from '../../../support/errors.js';
import {excerpt} from '../../../support/text.js';
import {emptyDeck, type ParsedDeck, type ReadContext} from '../../parsed-deck.js';
import {report, warning} from '../../problems.js';
import {applySettingComment} from '../../settings/in-deck.js';
import {findLayout, type Layout, type TableRow} from '../../tables/layout.js';
import {readTable} from '../../tables/read-table.js';
import {readSheets, type Sheet} from './sheets.js';

const unnamedSheet =
	/^(?:sheet|tabelle|feuille?|hoja|foglio|planilha|folha|blad|arkusz|list|лист|シート|工作表|시트) ?\d+$/i;

function open(bytes: Buffer): Sheet[] {
	try {
		return readSheets(bytes);
	} catch (error) {
		if (error instanceof UserError) throw error;
		throw new UserError('this is no .xlsx workbook, or it is damaged or has a password; save it again as .xlsx');
	}
}

/** Without the empty columns at its left. A place is counted as if the cells were text, so that each row has its own. */
function rowsOf({rows}: Sheet, from: number): TableRow[] {
	const margin = rows.reduce((least, {cells}) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
	let end = from;
	return rows.map(({number, cells}) => {
		const start = end;
		end += sumBy(cells, cell => cell.length + 1);
		return {line: number, start, end, cells: cells.slice(margin)};
	});
}

/** Most rows of a list of cards have both sides, the first row too. A grid or a page of notes is not like that. */
function holdsCards(rows: readonly TableRow[], {columns, header}: Layout, isAlone: boolean): boolean {
	const sides = (['question', 'answer'] as const).map(side => columns.findIndex(({field}) => field === side));
	const isCard = ({cells}: TableRow): boolean => sides.every(index => cells[index]);
	if (header) return rows.some(row => row !== header && isCard(row));
	const first = rows.find(({cells}) => countOf(cells, Boolean) > 1);
	return !!first && isCard(first) && countOf(rows, isCard) * 2 > rows.length && (isAlone || columns.length <= 4);
}

/** Each sheet that holds cards is a category. A workbook has no editor: we never write to one. */
export function readWorkbook(bytes: Buffer, context: ReadContext): ParsedDeck {
	const parsed = emptyDeck();
	const sheets = open(bytes).filter(({rows}) => rows.length > 0);
	const found: Array<{name: string; notes: Note[]}> = [];
	let end = 0;
	for (const sheet of sheets) {
		const rows = rowsOf(sheet, end).filter(
			({cells, line}) => !(cells.length === 1 && applySettingComment(parsed, cells[0] ?? '', line)),
		);
		end = rows.at(-1)?.end ?? end;
		const [first, second] = sheet.rows.filter(({cells}) => countOf(cells, Boolean) > 1);
		const layout = findLayout(rows, {
			setting: resolveSettings(parsed.settings, context).columns,
			hasHeader: sheet.isTopFrozen || (first?.isBold && second?.isBold === false),
			countColumns: () => rows.reduce((most, {cells}) => Math.max(most, cells.length), 0),
		});
		const where = sheets.length > 1 ? `sheet "${excerpt(sheet.name)}": ` : '';
		if (!holdsCards(rows, layout, sheets.length === 1)) {
			if (second)
				report(
					parsed,
					warning(
						first?.number ?? 1,
						`${where}not read as cards; give it a header that names a question and an answer`,
					),
				);
			continue;
		}
		found.push({name: sheet.name, notes: readTable(rows, layout, parsed, where)});
	}
	for (const {name, notes} of found) {
		const category = found.length === 1 && unnamedSheet.test(name) ? '' : name;
		for (const note of notes) parsed.notes.push({...note, category: note.category || category});
	}
	if (parsed.notes.length === 0) parsed.whyNoDeck = 'no sheet holds a list of questions and answers';
	return parsed;
}
