import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {mediaKindOf} from '../../content/media-names.js';
import {isDeviceName, nameApartFor} from '../../decks/file-names.js';
import {loadLibrary} from '../../support/libraries.js';

/**
 * Where a file of Anki's media folder lies here. Nothing unless its name is a plain one. Scripts, fonts and the like are
 * only passed back to Anki, and get an ending that no program opens.
 */
export function keptMediaPath(folder: string, name: string): string | undefined {
	const isPlain = Buffer.byteLength(name) < 245 && !/[/\\:\p{Cc}]|^\.|^$/u.test(name) && !isDeviceName(name);
	if (!isPlain) return undefined;
	const own = mediaKindOf(name) ? name : `${name}.kept`;
	const apart = join(folder, nameApartFor(own));
	return existsSync(apart) ? apart : join(folder, own);
}

const reference = /\b(?:src|data)=(?:"([^"]{1,300})"|'([^']{1,300})'|([^\s>"']{1,300}))|\[sound:([^\]<]{1,300})\]/g;

/** The files that some HTML shows or plays. */
export function mediaNamesIn(html: string): string[] {
	if (!html.includes('=') && !html.includes('[sound:')) return [];
	const names = Array.from(html.matchAll(reference), ([, ...forms]) => forms.find(Boolean)?.trim() ?? '');
	return names
		.filter(name => !name.startsWith('data:'))
		.map(name => (name.includes('&') ? loadLibrary('entities/decode').decodeHTML(name) : name));
}
