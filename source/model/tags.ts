import {uniqueBy} from '../support/collections.js';

const separator = /[,;|\n]/;

function tidyTags(tags: readonly string[]): string[] {
	return uniqueBy(tags.map(tag => tag.replace(/^[\s#]+/, '').trim()).filter(Boolean), tagKey);
}

/** Tags are set apart by commas, semicolons or bars, and by spaces when there is none of those. */
export function splitTags(text: string): string[] {
	return tidyTags(text.split(separator.test(text) ? separator : /\s+/));
}

/** For a format with real lists, in which a tag may hold spaces. */
export function tagsOfList(items: readonly string[]): string[] {
	return splitTags(`${items.join()},`);
}

export function joinTags(tags: readonly string[]): string {
	if (!tags.some(tag => /\s/.test(tag))) return tags.join(' ');
	return tags.length === 1 ? `${tags[0]},` : tags.join(', ');
}

/** Equal for `Heart::Left side` and `heart/left_side`. */
export function tagKey(tag: string): string {
	return tag.normalize('NFC').toLowerCase().replace(/^#+/, '').replaceAll('::', '/').replaceAll(/\s/g, '_');
}

/** `a/b/c` also counts as `a` and `a/b`. */
export function withParentTags(tag: string): string[] {
	return [...Array.from(tag.slice(0, 200).matchAll(/(?<=.)(?:::|\/)/g), ({index}) => tag.slice(0, index)), tag];
}
