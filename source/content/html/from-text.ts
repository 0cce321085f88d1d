import {colonsInGap} from '../numbered-gaps.js';

/** HTML that Anki shows, and `htmlToText` reads, as exactly this text. With `hasGaps`, Anki's gaps stay gaps. */
export function textToHtml(text: string, hasGaps = false): string {
	const escaped = text
		.replaceAll('&', '&amp;')
		.replaceAll('<', '&lt;')
		.replaceAll('>', '&gt;')
		// Left as they are, these would end a column, or start a cloze, a sound or speech.
		.replaceAll(/[\t"]|\{(?=\{)|\[(?=sound:|anki:)/g, character =>
			hasGaps && character === '{' ? '{' : `&#${character.charCodeAt(0)};`,
		)
		.replaceAll(colonsInGap, hasGaps ? ':&#58;' : colonsInGap)
		.replaceAll('\n', '<br>');
	return /[\t\u00a0]| [ \n]|\n /.test(text) ? `<span style='white-space: pre-wrap'>${escaped}</span>` : escaped;
}
