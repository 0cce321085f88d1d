import type {Gapped} from './gaps.js';
import {parseMarkdown} from './markdown.js';
import {type Part, type Parts, partsOfKind, textOf, textPart} from './parts.js';
import {findVerbatim, type Verbatim} from './verbatim.js';
import {replaceWikiLinks} from './wiki-links.js';

// While Markdown is parsed, a numbered placeholder stands for each gap, piece of code and formula.
const edge = '\ufffc';
const placeholder = (index: number): string => `${edge}${index}${edge}`;

/** Drawn as bold. */
const highlight = /(?<![^\s("'])==(?![\s=])([^\n=]{1,500})(?<!\s)==(?![^\s)"'.,;:!?])/g;

function hasMarks(text: string, isMarkdown: boolean): boolean {
	return /[`*_$[\\~]/.test(text) || (isMarkdown && /\n|==/.test(text));
}

/** Puts back the parts that were set aside. */
function restore(text: string, setAside: Parts): Part[] {
	return text
		.split(/\ufffc(\d+)\ufffc/)
		.flatMap((piece, index) => (index % 2 === 1 ? (setAside[Number(piece)] ?? []) : piece ? textPart(piece) : []));
}

function toPart({start: _start, end: _end, ...verbatim}: Verbatim, gaps: Parts): Part {
	if (!('text' in verbatim)) return verbatim;
	const {text, ...rest} = verbatim;
	// What a gap hides inside code or maths is code or maths too, and has no marks of its own.
	return {...rest, parts: restore(text, gaps)};
}

function parseAround(text: string, isMarkdown: boolean, gaps: Parts, verbatimGaps: Parts): Parts {
	const setAside = [...gaps];
	let [rest, end] = ['', 0];
	for (const verbatim of findVerbatim(text)) {
		rest += text.slice(end, verbatim.start) + placeholder(setAside.push(toPart(verbatim, verbatimGaps)) - 1);
		end = verbatim.end;
	}
	rest += text.slice(end);
	// A link with a gap in it is left as text, so that the gap is seen.
	if (isMarkdown)
		rest = replaceWikiLinks(rest, part =>
			textOf([part]).includes(edge) ? textOf([part]) : placeholder(setAside.push(part) - 1),
		);
	return parseMarkdown(isMarkdown ? rest.replaceAll(highlight, '**$1**') : rest, isMarkdown, piece =>
		restore(piece, setAside),
	);
}

/** One side of a card as parts. For example, `**a** $x$` is a bold part, a space and a formula. */
export function parse(text: string, isMarkdown = false): Parts {
	return hasMarks(text, isMarkdown) ? parseAround(text.replaceAll(edge, ''), isMarkdown, [], []) : [textPart(text)];
}

/** The question of a cloze card as parts, each gap with what it hides. */
export function parseGapped({around, gaps}: Gapped, isMarkdown = false): Parts {
	const text = around.map((piece, index) => (index > 0 ? placeholder(index - 1) : '') + piece.replaceAll(edge, ''));
	const toGaps = (read: (hidden: string) => Parts): Parts =>
		gaps.map(({hidden, hint}) => ({kind: 'gap', parts: read(hidden), hint}));
	const [parsedGaps, verbatimGaps] = [
		toGaps(hidden => parse(hidden, isMarkdown)),
		toGaps(hidden => [textPart(hidden)]),
	];
	const parts = parseAround(text.join(''), isMarkdown, parsedGaps, verbatimGaps);
	// A gap in a link's target or a picture's name would not be seen.
	return partsOfKind(parts, 'gap').length === gaps.length ? parts : restore(text.join(''), verbatimGaps);
}

/** A text without its styling marks. */
export function unmarked(text: string): string {
	return hasMarks(text, false) ? textOf(parse(text)) : text;
}
