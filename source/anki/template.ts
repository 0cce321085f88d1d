// Anki's card templates: {{Field}}, {{filter:Field}}, {{#Field}}…{{/Field}} and {{^Field}}…{{/Field}}.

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

/** Stops once the result is longer than `longest`. */
export function renderTemplate(template: string, context: TemplateContext, longest: number): string {
	// `hiddenFrom` is the depth of the outermost section that is not shown.
	let [output, depth, hiddenFrom] = ['', 0, Number.POSITIVE_INFINITY];
	for (const [index, piece] of withUsualMarks(template)
		.split(/(?<!\{)\{\{+([^{}]*)\}\}+/)
		.entries()) {
		const tag = index % 2 === 1 ? piece.trim() : undefined;
		if (tag?.startsWith('#') || tag?.startsWith('^')) {
			depth++;
			if (depth < hiddenFrom && context.isFilled(tag.slice(1).trim()) !== tag.startsWith('#')) hiddenFrom = depth;
		} else if (tag?.startsWith('/')) {
			if (depth === hiddenFrom) hiddenFrom = Number.POSITIVE_INFINITY;
			depth = Math.max(0, depth - 1);
		} else if (depth < hiddenFrom) {
			const parts = tag?.split(':').map(part => part.trim());
			output += parts ? context.render(parts.at(-1) ?? '', parts.slice(0, -1)) : piece;
			if (output.length > longest) break;
		}
	}
	return output;
}

const ruby = / ?([^ >[\]]{1,100})\[(?!sound:|\.\.\.)([^\]]{1,100})\]/g;

/** `日本[にほん]` as its characters, or as its reading. */
export function furigana(text: string, part: 'kanji' | 'kana'): string {
	return text.includes('[') ? text.replaceAll('&nbsp;', ' ').replaceAll(ruby, part === 'kanji' ? '$1' : '$2') : text;
}
