import {embeddedName} from '../media-names.js';

/** Puts a name in place of each picture's data, which can be far longer than any text. `found` gathers the data by that name. */
export function withoutImageData(html: string, found?: Map<string, string>): string {
	if (!html.includes('data:image')) return html;
	return html.replaceAll(/(?<=src=["']{1,2})data:image[^"']+/g, uri => {
		found?.set(embeddedName(uri), uri);
		return embeddedName(uri);
	});
}
