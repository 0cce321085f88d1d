import {uniqBy} from 'es-toolkit';

const separator = /[,;|\n]/;

/** A tag in double quotes is taken as it is, with its `#` and its commas. A quote inside it is doubled. */
const quoted = /"(?<![^\s,;|]")((?:[^"\n]+(?=")|"")+)"(?![^\s,;|])/;

/** Tags are set apart by commas, semicolons or bars, and by spaces when there is none of those. */
export function splitTags(text: string): string[] {
	const pieces = text.split(quoted);
	const between = pieces.some((piece, index) => index % 2 === 0 && separator.test(piece)) ? separator : /\s+/;
	const tags: string[] = [];
	for (const [index, piece] of pieces.entries()) {
		if (index % 2 === 1) tags.push(piece.replaceAll('""', '"'));
		else if (piece.trim() !== '') for (const tag of piece.split(between)) tags.push(tag.replace(/^[\s#]+/, ''));
	}
	return tagsOfList(tags);
}

/** For a format with real lists, in which each item is one tag as it is. */
export function tagsOfList(items: readonly string[]): string[] {
	return uniqBy(items.map(tag => tag.trim()).filter(Boolean), tag => tag.toLowerCase());
}

export function joinTags(tags: readonly string[]): string {
	const written = tags.map(tag => (/^[#"]|[,;|]/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag));
	if (!written.some(tag => !tag.startsWith('"') && /\s/.test(tag))) return written.join(' ');
	return written.length === 1 ? `${written[0]},` : written.join(', ');
}

/** Equal for `Heart::Left side` and `heart/left_side`. */
export function tagKey(tag: string): string {
	return tag.normalize('NFC').toLowerCase().replace(/^#+/, '').replaceAll('::', '/').replaceAll(/\s/g, '_');
}

/** `a/b/c` also counts as `a` and `a/b`. */
export function withParentTags(tag: string): string[] {
	return [...Array.from(tag.slice(0, 200).matchAll(/(?<=.)(?:::|\/)/g), ({index}) => tag.slice(0, index)), tag];
}
