// Anki's card templates: {{Field}}, {{filter:Field}}, {{#Field}}…{{/Field}} and {{^Field}}…{{/Field}}.

export type Section = {section: '#' | '^' | '/'; field: string};

/** Filters come in the order written. */
export type FieldTag = {section?: undefined; field: string; filters: readonly string[]};

export type Piece<Tag extends FieldTag = FieldTag> = string | Section | Tag;

/** An old template may open by choosing `<%` and `%>` for its marks. */
export const choiceOfMarks = /^\s*\{\{=<% %>=\}\}/;

/** Also without its comments, in which Anki runs no tag. */
function withUsualMarks(template: string): string {
	const [directive] = choiceOfMarks.exec(template) ?? [];
	const usual = directive ? template.slice(directive.length).replaceAll('<%', '{{').replaceAll('%>', '}}') : template;
	return usual.includes('<!--') ? usual.replaceAll(/<!--(?:(?!<!--).)*?-->/gs, '') : usual;
}

/** As in Anki, a tag ends at its first two braces, so a third belongs to the text after it. */
export function piecesOf(template: string): Piece[] {
	return withUsualMarks(template)
		.split(/(?<!\{)\{\{+([^{}]*)\}\}/)
		.map((text, index) => {
			if (index % 2 === 0) return text;
			const [section] = text.trim();
			if (section === '#' || section === '^' || section === '/') return {section, field: text.trim().slice(1).trim()};
			const parts = text.split(':').map(part => part.trim());
			return {field: parts.pop() ?? '', filters: parts};
		});
}

export function isFieldTag<Tag extends FieldTag>(piece: Piece<Tag>): piece is Tag {
	return typeof piece !== 'string' && !piece.section;
}

export function hasFilter({filters}: FieldTag, name: string): boolean {
	return filters.length > 0 && filters.some(filter => filter === name || filter.startsWith(`${name} `));
}

/** Whether a section on the field is shown. */
export function isFilled(html: string): boolean {
	return !/^(?:[ \t\r\n]|<\/?(?:br|div) ?\/?>)*$/i.test(html);
}

/** The pieces outside the sections that are not shown. A section for which `isOn` gives nothing stays, with its marks. */
export function shownPieces<Tag extends FieldTag>(
	pieces: ReadonlyArray<Piece<Tag>>,
	isOn: (section: Section) => boolean | undefined,
): Array<Piece<Tag>> {
	const shown: Array<Piece<Tag>> = [];
	const open: Array<boolean | undefined> = [];
	let hiding = 0;
	for (const piece of pieces) {
		let state: boolean | undefined;
		if (typeof piece !== 'string' && piece.section) {
			const isClosing = piece.section === '/';
			state = isClosing ? (open.length > 0 ? open.pop() : true) : isOn(piece);
			if (!isClosing) open.push(state);
			if (state === false) hiding += isClosing ? -1 : 1;
		}
		if (hiding === 0 && state === undefined) shown.push(piece);
	}
	return shown;
}

const reading = / ?([^ >[\]]{1,100})\[(?!sound:|\.\.\.)([^\]]{1,100})\]/g;

const readingForms = {kanji: '$1', kana: '$2', furigana: '<ruby>$1<rt>$2</rt></ruby>'};

/** `日本[にほん]` as its characters, as its reading, or as both. */
export function furigana(text: string, form: keyof typeof readingForms): string {
	return text.includes('[') ? text.replaceAll('&nbsp;', ' ').replaceAll(reading, readingForms[form]) : text;
}
