import type {Gapped} from './gaps.js';
import {replaceImageTags, replaceScriptTags} from './html/inline-tags.js';
import {parseMarkdown} from './markdown.js';
import type {Macros} from './maths/macros.js';
import {type Part, type Parts, partsOfKind, plainTextOf, textOf, textPart} from './parts.js';
import {findVerbatim, type Verbatim} from './verbatim.js';
import {replaceWikiLinks} from './wiki-links.js';

// While Markdown is parsed, a numbered placeholder stands for each gap, piece of code and formula.
const edge = '\ufffc';
const placeholder = (index: number): string => `${edge}${index}${edge}`;

/** What a file's format and its surroundings add to the marks that count everywhere. */
export type Dialect = {
	isMarkdown?: boolean;
	/** Whether `<img>` is a picture. */
	hasImageTags?: boolean;
	macros?: Macros;
};

/** Markdown wants `<>` around a name with spaces, and few write them. Logseq adds a size. */
const imageLink = /(!\[[^[\]\n]{0,300}\])\(([^()<>"\n]{1,300}\.\w{3,4})\)(?:\{:[^{}\n]{1,60}\})?/g;

/** Drawn as bold. */
const highlight = /(?<![^\s("'])==(?![\s=])([^\n=]{1,500})(?<!\s)==(?![^\s)"'.,;:!?])/g;

function hasMarks(text: string, {isMarkdown}: Dialect): boolean {
	return /[`*_$[\\~<]/.test(text) || (!!isMarkdown && /\n|==/.test(text));
}

/** Puts back the parts that were set aside. */
function restore(text: string, setAside: Parts): Part[] {
	return text
		.split(/\ufffc(\d+)\ufffc/)
		.flatMap((piece, index) => (index % 2 === 1 ? (setAside[Number(piece)] ?? []) : piece ? textPart(piece) : []));
}

function toPart({start: _start, end: _end, ...verbatim}: Verbatim, gaps: Parts, {macros}: Dialect): Part {
	if (verbatim.kind !== 'code' && verbatim.kind !== 'maths') return verbatim;
	const {text, ...rest} = verbatim;
	// What a gap hides inside code or maths is code or maths too, and has no marks of its own.
	return {...rest, parts: restore(text, gaps), ...(macros && rest.kind === 'maths' && {macros})};
}

function parseAround(text: string, dialect: Dialect, gaps: Parts, verbatimGaps: Parts): Parts {
	const {isMarkdown = false} = dialect;
	const setAside = [...gaps];
	const hasGap = (inner: string): boolean => inner.includes(edge);
	// A link with a gap in it is left as text, so that the gap is seen.
	const putAside = (part: Part): string =>
		hasGap(textOf([part])) ? textOf([part]) : placeholder(setAside.push(part) - 1);
	let rest = '';
	let end = 0;
	for (const verbatim of findVerbatim(text)) {
		rest += text.slice(end, verbatim.start) + placeholder(setAside.push(toPart(verbatim, verbatimGaps, dialect)) - 1);
		end = verbatim.end;
	}
	rest += text.slice(end);
	if (isMarkdown) rest = replaceWikiLinks(rest, putAside).replaceAll(highlight, '**$1**');
	if (dialect.hasImageTags) rest = replaceImageTags(rest, putAside);
	rest = replaceScriptTags(rest, putAside, hasGap).replaceAll(imageLink, '$1(<$2>)');
	return parseMarkdown(rest, isMarkdown, piece => restore(piece, setAside));
}

/** One side of a card as parts. For example, `**a** $x$` is a bold part, a space and a formula. */
export function parse(text: string, dialect: Dialect = {}): Parts {
	return hasMarks(text, dialect) ? parseAround(text.replaceAll(edge, ''), dialect, [], []) : [textPart(text)];
}

/** The question of a cloze card as parts, each gap with what it hides. */
export function parseGapped({around, gaps}: Gapped, dialect: Dialect = {}): Parts {
	const text = around
		.map((piece, index) => (index > 0 ? placeholder(index - 1) : '') + piece.replaceAll(edge, ''))
		.join('');
	const toGaps = (read: (hidden: string) => Parts): Parts =>
		gaps.map(({hidden, hint}) => ({kind: 'gap', parts: read(hidden), hint}));
	const parsedGaps = toGaps(hidden => parse(hidden, dialect));
	if (!hasMarks(text, dialect)) return restore(text, parsedGaps);
	const verbatimGaps = toGaps(hidden => [textPart(hidden)]);
	const parts = parseAround(text, dialect, parsedGaps, verbatimGaps);
	// A gap in a link's target or a picture's name would not be seen.
	return partsOfKind(parts, 'gap').length === gaps.length ? parts : restore(text, verbatimGaps);
}

/** A quick test, to spare parsing. */
export function mayHoldMedia(text: string): boolean {
	return /!\[|\[(?:image|sound):|<img/.test(text);
}

/** `plainTextOf` for a text that is no side of a card, such as a guess. */
export function unmarked(text: string): string {
	return hasMarks(text, {}) ? plainTextOf(parse(text)) : text;
}

/** A quick test, to spare parsing. */
export function mayHoldMaths(text: string): boolean {
	return /[$\\]/.test(text);
}
