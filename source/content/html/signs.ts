// Whether a file's HTML is markup, or what its cards are about.

/** Whether a sample of a file holds the HTML that Anki writes. */
export function looksLikeHtml(sample: string): boolean {
	const markup = /[^\s"]<br ?\/?>|<div>|[^\s"]&(?:nbsp|lt|gt|amp);|<img src=|\[sound:|<\/(?:span|b|i)>/;
	// In a deck that teaches HTML, a whole cell is one tag.
	return markup.test(sample) && !/(?:^|\t)<(?!img|br)\w+>(?:\t|$)/m.test(sample);
}

/** A file with tags that no card editor writes is likely to be about HTML, and its `<img>` to be an answer. */
export function isAboutHtml(text: string): boolean {
	return /<(?:a|h[1-6]|html|head|body|form|input|link|meta|script|button|video)[ >]/.test(text);
}

/** Whether `<img>` in a file's text stands for a picture. */
export function hasImageTags(text: string, isMarkdown: boolean): boolean {
	return text.includes('<img') && (isMarkdown || !isAboutHtml(text));
}
