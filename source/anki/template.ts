// Anki's card templates: {{Field}}, {{filter:Field}}, {{#Field}}…{{/Field}} and {{^Field}}…{{/Field}}.

export type TemplateContext = {
	isFilled(field: string): boolean;
	/** Filters come in the order written. */
	render(field: string, filters: string[]): string;
};

export function renderTemplate(template: string, context: TemplateContext): string {
	const sections: boolean[] = [];
	let output = '';
	for (const [index, piece] of template.split(/\{\{+([^{}]*)\}\}+/).entries()) {
		const tag = index % 2 === 1 ? piece.trim() : undefined;
		if (tag?.startsWith('#') || tag?.startsWith('^')) {
			sections.push(context.isFilled(tag.slice(1).trim()) === tag.startsWith('#'));
		} else if (tag?.startsWith('/')) {
			sections.pop();
		} else if (sections.every(Boolean)) {
			const parts = tag?.split(':').map(part => part.trim());
			output += parts ? context.render(parts.at(-1) ?? '', parts.slice(0, -1)) : piece;
		}
	}
	return output;
}

const ruby = / ?([^ >[\]]{1,100})\[(?!sound:|\.\.\.)([^\]]{1,100})\]/g;

/** `日本[にほん]` as its characters, or as its reading. */
export function furigana(text: string, part: 'kanji' | 'kana'): string {
	return text.includes('[') ? text.replaceAll('&nbsp;', ' ').replaceAll(ruby, part === 'kanji' ? '$1' : '$2') : text;
}
