import {loadLibrary} from '../../support/libraries.js';
import {asScript, type Level} from '../scripts.js';
import {markerFor, withOurMarks} from './anki-marks.js';

const blocks = /^(?:div|p|li|ul|ol|tr|table|h[1-6]|hr|pre|blockquote|d[ldt]|section|details|summary|center)$/;
const unseen = /^(?:script|style|head|title|template|rp|button|svg)$/;

/** What follows the opening tag, and what the closing tag adds. */
const surrounds = new Map<string, [string, string]>([
	['rt', ['(', ')']],
	['td', ['', ' ']],
	['th', ['', ' ']],
]);

// Stands in for a space that must outlive the collapsing of white space.
const keptSpace = '\x1e';

/** The parser takes quadratic time over the depth of nesting. Text that goes deeper is read without its styling. */
const deepestNesting = 200;

function withoutNesting(html: string): string {
	return html
		.replaceAll(/<(?!img\b|br\b)\/?([a-z]\w{0,20})[^<>]*>/gi, (tag, name: string) =>
			tag[1] === '/' && blocks.test(name.toLowerCase()) ? '<br>' : '',
		)
		.replaceAll(/<(?!img\b|br\b)/gi, '&lt;');
}

const longestScript = 60;

type Cell = {text: string; isHead: boolean};

/** `rows` are a table's, so far. */
type OpenElement = {
	name: string;
	start: number;
	isUnseen: boolean;
	keepsSpace: boolean;
	nextNumber?: number;
	rows?: Cell[][];
};

/** As Markdown, if it is a table of short facts under a head. Others only lay a card out. */
function tableText([head = [], ...body]: readonly Cell[][]): string | undefined {
	const isWhole = (row: readonly Cell[]): boolean =>
		row.length === head.length && !row.some(({text}) => /[\n|]/.test(text));
	if (head.length < 2 || body.length === 0 || !head.every(({isHead}) => isHead) || ![head, ...body].every(isWhole))
		return undefined;
	const rows = [head, head.map(() => ({text: '---'})), ...body];
	return rows.map(cells => `| ${cells.map(({text}) => text).join(' | ')} |\n`).join('');
}

/** Readable text from the HTML of an Anki field. Code gets backticks, and media becomes a marker. */
export function htmlToText(html: string): string {
	if (!/[<&[]/.test(html)) return html.replaceAll(/[ \t\n\u00a0]+/g, ' ').trim();
	const pieces: string[] = [];
	const open: OpenElement[] = [];
	const write = (text: string): void => {
		if (text !== '' && !open.at(-1)?.isUnseen) pieces.push(text);
	};
	const endLine = (): void => {
		while (pieces.at(-1) === ' ') pieces.pop();
		if (!/(?:\n|^(?:-|\d+\.) )$/.test(pieces.at(-1) ?? '\n')) write('\n');
	};
	const markAsCode = ({name, start}: OpenElement): void => {
		const code = pieces.splice(start).join('');
		const bare = code.replaceAll(keptSpace, ' ').trim();
		if (bare === '' || code.includes('`')) write(code);
		else write(name === 'pre' || bare.includes('\n') ? `\`\`\`\n${code.trim()}\n\`\`\`` : `\`${bare}\``);
	};
	const raise = ({name, start}: OpenElement): void => {
		const inner = pieces.splice(start).join('').replaceAll(keptSpace, ' ');
		const [, before = '', text = '', after = ''] = /^(\s?)(.*?)(\s?)$/s.exec(inner) ?? [];
		// Whole sentences and pictures are put in these tags only to make them small.
		const isScript = text.trim() !== '' && text.length <= longestScript && !/\n|\[image/.test(text);
		write(isScript ? before + asScript(text, name as Level) + after : inner);
	};
	const tabulate = ({name, start, rows}: OpenElement): void => {
		const table = rows && tableText(rows);
		// Without a blank line, the text after a table would be a row of it.
		if (table) pieces.splice(start, pieces.length, table, '\n');
		else if (!rows)
			open
				.findLast(({rows}) => rows)
				?.rows?.at(-1)
				?.push({text: pieces.slice(start).join('').trim(), isHead: name === 'th'});
	};
	const parser = new (loadLibrary('htmlparser2').Parser)({
		onopentag(name, {style = '', src, hidden, start}) {
			const parent = open.at(-1);
			if (open.length > deepestNesting) parser.pause();
			if (blocks.test(name)) endLine();
			open.push({
				name,
				start: pieces.length,
				rows: name === 'table' ? [] : undefined,
				nextNumber: name === 'ol' ? Number(start) || 1 : undefined,
				isUnseen: !!parent?.isUnseen || unseen.test(name) || hidden !== undefined || /display: *none/.test(style),
				keepsSpace: !!parent?.keepsSpace || name === 'pre' || /white-space: *pre/.test(style),
			});
			if (name === 'tr') open.findLast(({rows}) => rows)?.rows?.push([]);
			if (name === 'br') write('\n');
			else if (name === 'li') write(parent?.nextNumber === undefined ? '- ' : `${parent.nextNumber++}. `);
			else if (name === 'img') write(markerFor('picture', src));
			else if (src && /^(?:audio|video|source)$/.test(name)) write(markerFor('sound', src));
			else write(surrounds.get(name)?.[0] ?? '');
		},
		ontext(text) {
			if (open.at(-1)?.keepsSpace) write(text.replaceAll(' ', keptSpace));
			else
				write(
					/[\t\n\u00a0]| {2}/.test(text) ? text.replaceAll(/[ \t\n]+/g, ' ').replaceAll('\u00a0', keptSpace) : text,
				);
		},
		onclosetag(name) {
			write(surrounds.get(name)?.[1] ?? '');
			const element = open.pop();
			if (element && (name === 'pre' || (name === 'code' && open.at(-1)?.name !== 'pre'))) markAsCode(element);
			if (element && (name === 'sup' || name === 'sub')) raise(element);
			if (element && /^(?:table|t[dh])$/.test(name)) tabulate(element);
			if (blocks.test(name)) endLine();
		},
	});
	parser.end(withOurMarks(html));
	if (open.length > deepestNesting) return htmlToText(withoutNesting(html));
	return pieces
		.join('')
		.trim()
		.replaceAll(/ +\n *|\n +| {2,}/g, spaces => (spaces.includes('\n') ? '\n' : ' '))
		.replaceAll(keptSpace, ' ')
		.trim();
}
