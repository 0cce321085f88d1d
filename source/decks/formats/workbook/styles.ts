import {loadLibrary} from '../../../support/libraries.js';
import {walkXml} from './xml.js';

export type Style = {format?: string; isBold: boolean};

/** The short date follows the reader's region in a spreadsheet. A card must be the same everywhere, so it gets ISO's. */
const builtInFormats: Record<string, string> = {
	1: '0',
	2: '0.00',
	3: '#,##0',
	4: '#,##0.00',
	9: '0%',
	10: '0.00%',
	11: '0.00E+00',
	12: '# ?/?',
	13: '# ??/??',
	14: 'yyyy-mm-dd',
	15: 'd-mmm-yy',
	16: 'd-mmm',
	17: 'mmm-yy',
	18: 'h:mm AM/PM',
	19: 'h:mm:ss AM/PM',
	20: 'h:mm',
	21: 'h:mm:ss',
	22: 'yyyy-mm-dd h:mm',
	32: 'h:mm',
	33: 'h:mm:ss',
	// In Chinese these three are times of day, and in Japanese they are dates.
	34: '[<1]h:mm;yyyy"年"m"月"',
	35: '[<1]h:mm:ss;m"月"d"日"',
	56: '[<1]h:mm:ss;m"月"d"日"',
	37: '#,##0;(#,##0)',
	38: '#,##0;(#,##0)',
	39: '#,##0.00;(#,##0.00)',
	40: '#,##0.00;(#,##0.00)',
	45: 'mm:ss',
	46: '[h]:mm:ss',
	47: 'mm:ss.0',
	48: '##0.0E+0',
};

/** The ids that East Asian versions use for their own ways of writing a date. */
const regionalDate = /^(?:2[7-9]|3[016]|5[0-8])$/;

/** In the order by which cells refer to them. */
export function readStyles(xml: string | undefined): Style[] {
	const formats = new Map(Object.entries(builtInFormats));
	const boldFonts: boolean[] = [];
	const styles: Style[] = [];
	walkXml(xml, {
		open(name, {numFmtId = '', formatCode = '', fontId, val}, parents) {
			if (name === 'numFmt' && parents.at(-1) === 'numFmts') formats.set(numFmtId, formatCode);
			if (name === 'font' && parents.at(-1) === 'fonts') boldFonts.push(false);
			if (name === 'b' && parents.at(-2) === 'fonts') boldFonts[boldFonts.length - 1] = val !== '0' && val !== 'false';
			if (name !== 'xf' || parents.at(-1) !== 'cellXfs') return;
			const format = formats.get(numFmtId) ?? (regionalDate.test(numFmtId) ? builtInFormats[14] : undefined);
			styles.push({
				format: /^(?:general|@)$/i.test(format ?? '') ? undefined : format,
				isBold: !!boldFonts[Number(fontId)],
			});
		},
	});
	return styles;
}

const daysFrom1900To1904 = 1462;

/** A number as the spreadsheet shows it: `007`, `25%`, `1789-07-14`. */
export function showNumber(written: string, format: string | undefined, countsFrom1904: boolean): string {
	const value = Number(written);
	if (written === '' || !Number.isFinite(value)) return written;
	if (!format && Number.isInteger(value)) return String(value);
	const isDate = /[dy]/i.test(format?.replaceAll(/"[^"]*"|\[[^\]]*\]|\\./g, '') ?? '');
	const shown = value + (isDate && countsFrom1904 ? daysFrom1900To1904 : 0);
	return loadLibrary('numfmt')
		.format(format?.slice(0, 255) ?? 'General', shown, {throws: false, invalid: written})
		.trim();
}
