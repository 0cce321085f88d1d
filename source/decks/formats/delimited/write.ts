import {fieldText} from '../../fields.js';
import {appendLines, type CardFields, type DeckEditor, fieldNames, removeLines} from '../../parsed-deck.js';
import {shieldFormula} from './formulas.js';
import type {Layout} from './layout.js';
import {joinRow, type Row} from './rows.js';

/** Such a file is read to the letter, with no allowance for typing by hand. */
export function isOurExport(text: string): boolean {
	return text.startsWith('"question","answer","category"');
}

export function writeCsv(cards: readonly CardFields[]): string {
	const columns = fieldNames.filter((name, index) => index < 3 || cards.some(card => fieldText(card, name)));
	const rows = cards.map(card => columns.map(name => shieldFormula(fieldText(card, name))));
	return [columns, ...rows].map(cells => `${joinRow(cells, ',', true)}\n`).join('');
}

type File = {text: string; separator: string; layout: Layout; rows: readonly Row[]; isSpreadsheet: boolean};

export function delimitedEditor({text, separator, layout: {columns}, rows, isSpreadsheet}: File): DeckEditor {
	/** A row in the style of `model`. The cells of `kept` stay in the columns that we don't read. */
	const rowFor = (card: CardFields, model: Row | undefined, kept: readonly string[] = []): string => {
		const source = model ? text.slice(model.start, model.end) : '';
		const isSpaced = model?.isQuoted ? source.includes(`"${separator} `) : !!model?.cells[1]?.startsWith(' ');
		const cells = columns.map((name, index) => {
			const isFirstOfName = name && columns.indexOf(name) === index;
			const cell = isFirstOfName ? fieldText(card, name) : name ? '' : (kept[index]?.trim() ?? '');
			return isSpreadsheet && name ? shieldFormula(cell) : cell;
		});
		const quotesAll = !!model?.isQuoted && /^".*"$/s.test(source) && source.includes(`"${separator}`);
		const extras = separator === '\t' ? kept.slice(columns.length) : [];
		return joinRow([...cells, ...extras], isSpaced ? `${separator} ` : separator, quotesAll);
	};
	return {
		fields: fieldNames.filter(name => columns.includes(name)),
		add: card => appendLines(text, rowFor(card, rows.at(-1))),
		replace({start, end}, card) {
			const row = rows.find(row => row.start === start);
			return [{start, end, text: rowFor(card, row, row?.cells)}];
		},
		remove: entry => removeLines(text, entry),
	};
}
