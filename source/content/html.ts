import {loadLibrary} from '../support/libraries.js';
import {embeddedName, namelessPicture} from './media-names.js';
import {colonsInGap} from './numbered-gaps.js';
import {mediaMarker} from './parts.js';
import type {Level} from './scripts.js';
import {asScript} from './scripts.js';
import {replaceOutsideCode} from './verbatim.js';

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

function markerFor(kind: 'picture' | 'sound', source = ''): string {
	return mediaMarker({kind, source: source.startsWith('data:') ? embeddedName(source) : source || namelessPicture});
}

/** Puts a name in place of each picture's data, which can be far longer than any text. `found` gathers the data by that name. */
export function withoutImageData(html: string, found?: Map<string, string>): string {
	if (!html.includes('data:image')) return html;
	return html.replaceAll(/(?<=src=["']{1,2})data:image[^"']+/g, uri => {
		found?.set(embeddedName(uri), uri);
		return embeddedName(uri);
	});
}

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

/** Anki's marks for sound and speech, as ours. */
function withMarkers(html: string): string {
	return html
		.replaceAll(/\[sound:([^\]<]{1,300})\]/g, (_, file: string) => markerFor('sound', file.trim()))
		.replaceAll(/\[anki:tts ([^\]]{1,200})\]([^[]{0,5000})\[\/anki:tts\]/g, (_, options: string, text: string) =>
			mediaMarker({
				kind: 'speech',
				language: /lang=([a-z]{2,3}(?:[_-]\w{2,8})?)/.exec(options)?.[1] ?? 'en',
				text: text.replaceAll(/<[^<>]*>/g, ' ').trim(),
			}),
		);
}

/** Two colons that HTML keeps apart, as in `std:<!-- -->:vector`. Anki takes those for no hint. */
const splitColons = /(?::|&#58;)(?:<[^<>]*>)+(?::|&#58;)|:&#58;|&#58;(?::|&#58;)/g;

function withColonsApart(html: string): string {
	if (html.search(splitColons) === -1) return html;
	return html.replaceAll(/(?<=\{\{c\d[\d,]{0,20}::)(?:[^}]|\}(?!\})){1,5000}/g, hidden =>
		hidden.replaceAll(splitColons, colonsInGap),
	);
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
	parser.end(withColonsApart(html.includes('[') ? withMarkers(html) : html));
	if (open.length > deepestNesting) return htmlToText(withoutNesting(html));
	return pieces
		.join('')
		.trim()
		.replaceAll(/ +\n *|\n +| {2,}/g, spaces => (spaces.includes('\n') ? '\n' : ' '))
		.replaceAll(keptSpace, ' ')
		.trim();
}

/** HTML that Anki shows, and `htmlToText` reads, as exactly this text. With `hasGaps`, Anki's gaps stay gaps. */
export function textToHtml(text: string, hasGaps = false): string {
	const escaped = text
		.replaceAll('&', '&amp;')
		.replaceAll('<', '&lt;')
		.replaceAll('>', '&gt;')
		// Left as they are, these would end a column, or start a cloze or a sound.
		.replaceAll(/[\t"]|\{(?=\{)|\[(?=sound:)/g, character =>
			hasGaps && character === '{' ? '{' : `&#${character.charCodeAt(0)};`,
		)
		.replaceAll(colonsInGap, hasGaps ? ':&#58;' : colonsInGap)
		.replaceAll('\n', '<br>');
	return /[\t\u00a0]| [ \n]|\n /.test(text) ? `<span style='white-space: pre-wrap'>${escaped}</span>` : escaped;
}

/** Whether a sample of a file holds the HTML that Anki writes. */
export function looksLikeHtml(sample: string): boolean {
	const markup = /[^\s"]<br ?\/?>|<div>|[^\s"]&(?:nbsp|lt|gt|amp);|<img src=|\[sound:|<\/(?:span|b|i)>/;
	// In a deck that teaches HTML, a whole cell is one tag.
	return markup.test(sample) && !/(?:^|\t)<(?!img|br)\w+>(?:\t|$)/m.test(sample);
}

/** Markdown in which the few tags that style words have become its own marks. Other tags are text. */
export function withoutTags(markdown: string): string {
	const marks: Record<string, string> = {b: '**', strong: '**', i: '*', em: '*', code: '`', br: '\n', p: '\n'};
	const tagOrEntity = /<\/?(?:b|strong|i|em|code|br|p) ?\/?>|&(?:lt|gt|amp|quot|nbsp);/g;
	return replaceOutsideCode(markdown, tagOrEntity, found =>
		found.startsWith('&')
			? loadLibrary('entities/decode').decodeHTML(found)
			: (marks[found.replaceAll(/\W/g, '')] ?? ''),
	).trim();
}
