// Anki's card templates: {{Field}}, {{filter:Field}}, {{#Field}}…{{/Field}} and {{^Field}}…{{/Field}}.

import {memoize} from '../support/collections.js';

export type TemplateContext = {
	isFilled(field: string): boolean;
	/** Filters come in the order written. */
	render(field: string, filters: string[]): string;
};

/** Without its comments, in which Anki runs no tag. An old template may open by choosing `<%` and `%>` for its marks. */
export function withUsualMarks(template: string): string {
	const [directive] = /^\s*\{\{=<% %>=\}\}/.exec(template) ?? [];
	const usual = directive ? template.slice(directive.length).replaceAll('<%', '{{').replaceAll('%>', '}}') : template;
	return usual.includes('<!--') ? usual.replaceAll(/<!--(?:(?!<!--).)*?-->/gs, '') : usual;
}

type Piece =
	string | {section: '#' | '^' | '/'; field: string} | {section?: undefined; field: string; filters: string[]};

const piecesOf = memoize((template: string): Piece[] =>
	withUsualMarks(template)
		.split(/(?<!\{)\{\{+([^{}]*)\}\}+/)
		.map((text, index) => {
			if (index % 2 === 0) return text;
			const [section] = text.trim();
			if (section === '#' || section === '^' || section === '/') return {section, field: text.trim().slice(1).trim()};
			const parts = text.split(':').map(part => part.trim());
			return {field: parts.pop() ?? '', filters: parts};
		}),
);

/** Stops once the result is longer than `longest`. */
export function renderTemplate(template: string, context: TemplateContext, longest: number): string {
	// `hiddenFrom` is the depth of the outermost section that is not shown.
	let [output, depth, hiddenFrom] = ['', 0, Number.POSITIVE_INFINITY];
	for (const piece of piecesOf(template)) {
		if (typeof piece === 'string' || !piece.section) {
			if (depth < hiddenFrom) output += typeof piece === 'string' ? piece : context.render(piece.field, piece.filters);
			if (output.length > longest) break;
		} else if (piece.section === '/') {
			if (depth === hiddenFrom) hiddenFrom = Number.POSITIVE_INFINITY;
			depth = Math.max(0, depth - 1);
		} else if (++depth < hiddenFrom && context.isFilled(piece.field) !== (piece.section === '#')) {
			hiddenFrom = depth;
		}
	}
	return output;
}

const ruby = / ?([^ >[\]]{1,100})\[(?!sound:|\.\.\.)([^\]]{1,100})\]/g;

/** `日本[にほん]` as its characters, or as its reading. */
export function furigana(text: string, part: 'kanji' | 'kana'): string {
	return text.includes('[') ? text.replaceAll('&nbsp;', ' ').replaceAll(ruby, part === 'kanji' ? '$1' : '$2') : text;
}
