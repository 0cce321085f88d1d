// The stretches of a text in which no other mark counts: code, maths, and the markers of pictures and sounds.

import {fencesIn} from './markdown-lines.js';
import type {Media} from './parts.js';

const code = /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>.{1,20000}?)(?<!`)\k<ticks>(?!`)/gs;

// A lone dollar sign opens before no space, and closes after none and before no digit. A command may keep its space. So `$5 or $6`, `US$5` and `$A/$B` are text.
const maths = [
	/\$\$(?:(?!\$\$).)+\$\$/,
	/(?<![\\$])(?!(?<=[A-Z])\$[^_^\\])\$(?![\s$])[^$`\n]+(?:(?<![\s\\])|(?<=\\[a-zA-Z]{2,20} ))\$(?!\d|(?<=[/:,;(=_.-]\$)[\w{(])/,
	/\\\((?:(?!\\[()]).)+\\\)/,
	/(?<!\\)\\\[(?:(?!(?<!\\)\\[[\]]).)+\\\]/,
	/\[\$\$?\](?:(?!\[\/?\$).)+\[\/\$\$?\]/,
];

const media =
	/\[(?<media>image: |sound: ?)(?<source>(?:[^[\]\n|]|\[\w{1,9}\]){1,300})(?<layers>\|[^[\]\n]{1,20000})?\]/;
const speech = /\[speak (?<language>[a-z]{2,3}(?:[_-]\w{2,8})?)(?:: (?<spoken>[^[\]\n]{1,2000}))?\]/;

const sourceOf = (...patterns: RegExp[]): string => patterns.map(pattern => pattern.source).join('|');

const verbatim = new RegExp(`${sourceOf(code, media, speech)}|(?<maths>${sourceOf(...maths)})`, 'gms');

export type Verbatim = {start: number; end: number} & (
	| {kind: 'code'; text: string; isBlock: boolean; language?: string}
	| {kind: 'maths'; text: string; opening: string; closing: string}
	| Media
);

function codeBlock(inner: string): {text: string; isBlock: true; language?: string} {
	const [firstLine = '', language] = /^ *([\w+#-]*) *\n/.exec(inner) ?? [];
	return {text: inner.slice(firstLine.length).trimEnd(), isBlock: true, language: language || undefined};
}

export function findVerbatim(text: string): Verbatim[] {
	const fences = fencesIn(text);
	const between = (index: number): Verbatim[] => {
		const start = fences[index - 1]?.end ?? 0;
		return findInline(text.slice(start, fences[index]?.start), start);
	};
	const fenced = fences.flatMap(({start, end, inner}, index): Verbatim[] => [
		...between(index),
		{start, end, kind: 'code', ...codeBlock(inner)},
	]);
	return fences.length === 0 ? between(0) : [...fenced, ...between(fences.length)];
}

/** `text` starts at `offset` of the whole. */
function findInline(text: string, offset: number): Verbatim[] {
	return Array.from(text.matchAll(verbatim), ({0: whole, index, groups = {}}): Verbatim => {
		const range = {start: offset + index, end: offset + index + whole.length};
		if (groups.language) return {...range, kind: 'speech', language: groups.language, text: groups.spoken};
		if (groups.source) {
			const source = groups.source.trim();
			if (groups.media !== 'image: ') return {...range, kind: 'sound', source};
			return {
				...range,
				kind: 'picture',
				source,
				layers: groups.layers
					?.split('|')
					.slice(1)
					.map(layer => layer.trim()),
			};
		}
		if (groups.maths) {
			const opening = /^(?:\[\$+\]|\\.|\$\$?)/.exec(whole)?.[0] ?? '';
			const closing = whole.slice(-(opening.length + Number(opening.startsWith('['))));
			return {...range, kind: 'maths', text: whole.slice(opening.length, -closing.length), opening, closing};
		}
		const inner = groups.code ?? '';
		const isBlock = groups.ticks?.length === 3 && inner.includes('\n');
		return {...range, kind: 'code', ...(isBlock ? codeBlock(inner) : {text: inner.trim() || inner, isBlock})};
	});
}

/** The text with its code blanked out, at the same length, so that a search skips code and keeps its offsets. */
export function maskCode(text: string): string {
	const maskInline = (part: string): string =>
		part.includes('`') ? part.replaceAll(code, whole => '`'.repeat(whole.length)) : part;
	let masked = '';
	for (const {start, end} of fencesIn(text))
		masked += maskInline(text.slice(masked.length, start)) + '`'.repeat(end - start);
	return masked + maskInline(text.slice(masked.length));
}

/** `pattern` is global and has no groups. */
export function replaceOutsideCode(text: string, pattern: RegExp, replace: (match: string) => string): string {
	const masked = maskCode(text);
	return text.replaceAll(pattern, (match: string, index: number) => (masked[index] === '`' ? match : replace(match)));
}
