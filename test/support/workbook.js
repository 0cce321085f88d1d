import {zipSync} from 'fflate';

const escaped = text => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/**
 * The bytes of an .xlsx file, from rows by the name of their sheet. A cell is text, a number, `{value, format}` with a
 * format's id or code, `{value, isBold}`, or `{xml}`. A row that is text is XML to put after the cells.
 */
export function workbook(sheets, properties = '') {
	const strings = [];
	const styles = [{format: 0}];
	const cellXml = (cell, column, row) => {
		const {value, xml, ...style} = typeof cell === 'object' ? cell : {value: cell};
		const start = `<c r="${String.fromCharCode(65 + column)}${row + 1}" s="${styles.push({format: 0, ...style}) - 1}"`;
		if (xml) return `${start} ${xml}</c>`;
		return typeof value === 'string'
			? `${start} t="s"><v>${strings.push(value) - 1}</v></c>`
			: `${start}><v>${value}</v></c>`;
	};
	const files = {};
	for (const [index, rows] of Object.values(sheets).entries()) {
		const data = rows
			.filter(Array.isArray)
			.map(
				(cells, row) => `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`,
			);
		files[`xl/worksheets/${index}.xml`] =
			`<worksheet><sheetData>${data.join('')}</sheetData>${rows.filter(row => typeof row === 'string').join('')}</worksheet>`;
	}
	const each = (items, toXml) => items.map(toXml).join('');
	const names = Object.keys(sheets);
	const idOf = ({format}, index) => (typeof format === 'string' ? 164 + index : format);
	Object.assign(files, {
		'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${each(names, (name, index) => `<sheet name="${name}" ${name === 'Hidden' ? 'state="hidden"' : ''} r:id="r${index}"/>`)}</sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': `<Relationships>${each(names, (_, index) => `<Relationship Id="r${index}" Target="worksheets/${index}.xml"/>`)}</Relationships>`,
		'xl/sharedStrings.xml': `<sst>${each(strings, text => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
		'xl/styles.xml': `<styleSheet>
			<numFmts>${each(styles, (style, index) => (typeof style.format === 'string' ? `<numFmt numFmtId="${idOf(style, index)}" formatCode="${escaped(style.format)}"/>` : ''))}</numFmts>
			<fonts><font/><font><b/></font></fonts>
			<cellXfs>${each(styles, (style, index) => `<xf numFmtId="${idOf(style, index)}" fontId="${Number(!!style.isBold)}"/>`)}</cellXfs>
		</styleSheet>`,
	});
	return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, Buffer.from(xml)])));
}
