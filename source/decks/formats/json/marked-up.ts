// HTML and Anki's gaps in a string. They count only where the file has them plainly, so our export escapes those that are text.

import type {Node} from 'jsonc-parser';
import {isAboutHtml} from '../../../content/html/signs.js';
import {htmlToText} from '../../../content/html/to-text.js';
import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {maskCode} from '../../../content/verbatim.js';

const tagNames =
	'b|i|u|p|em|strong|code|pre|div|span|[uo]l|li|table|t[rdh]|tbody|thead|su[bp]|br|hr|img|a|h[1-6]|kbd|mark|small';

/** An element around some text, or a line break between two words. A tag alone is more likely to be the answer. */
const markup =
	/<(b|i|u|p|em|strong|code|pre|div|span|[uo]l|table)(?: [^<>]*)?>(?!<\/\1>).{1,5000}?<\/\1>|\S<br ?\/?>\s?\S|\S <br ?\/?>\S/s;

const otherBracket = new RegExp(`<(?!/?(?:${tagNames})(?: [^<>]*)?/?>)`, 'g');

const sourceOf = ({offset, length}: Node, text: string): string => text.slice(offset, offset + length);

const teachesHtml = (text: string): boolean =>
	/\bHTML\b/.test(text.slice(0, 5000)) || isAboutHtml(text.slice(0, 5000).replaceAll('<a href=', ''));

/** Whether a string of the file `text` is HTML, to be read as such. */
export function isHtml(node: Node, text: string): boolean {
	const value = node.type === 'string' ? String(node.value) : '';
	if (!value.includes('<') || !markup.test(maskCode(value))) return false;
	// Programs that escape `<` on their own escape `>` as well.
	const isEscaped = sourceOf(node, text).includes('\\u003c') && sourceOf(node, text).includes('>');
	return !isEscaped && !teachesHtml(text);
}

export function textOfHtml(html: string): string {
	return htmlToText(
		html.replaceAll(otherBracket, '&lt;').replaceAll(/(?<!>)\n(?!\s*<)(?![^<]*<\/(?:code|pre)>)/g, '<br>'),
	);
}

export function hasGaps(node: Node, text: string): boolean {
	return node.type === 'string' && hasNumberedGap(maskCode(sourceOf(node, text)));
}

/** JSON that reads back as the same texts. */
export function withoutMarkup(json: string): string {
	return json.replaceAll(/<(?=[a-z/])|\{(?=\{c\d)/g, mark => (mark === '<' ? '\\u003c' : '\\u007b'));
}
