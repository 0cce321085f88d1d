// HTML in which every piece of text is escaped, unless it is HTML that was made here.

import {printable} from '../support/text.js';

export class Html {
	readonly source: string;

	constructor(source: string) {
		this.source = source;
	}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

export function sourceOf(content: Content): string {
	if (content instanceof Html) return content.source;
	if (Array.isArray(content)) return content.map(sourceOf).join('');
	if (content === false || content === undefined) return '';
	return printable(String(content)).replaceAll(/[&<>"']/g, sign => `&#${sign.charCodeAt(0)};`);
}

/** As in html`<b>${question}</b>`. */
export function html(tags: TemplateStringsArray, ...contents: Content[]): Html {
	return new Html(tags.map((tag, index) => tag + sourceOf(contents[index])).join(''));
}
