import {loadLibrary} from '../../support/libraries.js';
import {replaceOutsideCode} from '../verbatim.js';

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
