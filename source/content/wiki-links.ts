// Obsidian's and Logseq's [[links]] and ![[embeds]].

import {mediaKindOf} from './media-names.js';
import type {Part} from './parts.js';
import {textPart} from './parts.js';
import {maskCode} from './verbatim.js';

/** A page's name holds a letter and starts with no space, unlike `[[1, 2]]` and `[[ -f x ]]`. */
const wikiLink = /(!?)\[\[(?=[^[\]\n]{0,300}\p{L})(?!\s)([^[\]|\n]{1,300}?)(?:\\?\|([^[\]\n]{0,300}))?\]\]/gu;

export function hasWikiLink(text: string): boolean {
	return text.includes('[[') && text.search(wikiLink) !== -1;
}

function toPart(isEmbed: boolean, target: string, alias: string | undefined): Part {
	// After a picture, the bar gives its size.
	if (isEmbed && mediaKindOf(target) === 'picture')
		return {kind: 'picture', source: target, description: alias?.replace(/^[\dx]+$/, '')};
	if (isEmbed && mediaKindOf(target) === 'sound') return {kind: 'sound', source: target};
	const name = target.replace(/#\^.*/, '').split('#').filter(Boolean).join(' > ');
	return {kind: 'link', target, parts: [textPart(alias?.trim() || name || target)]};
}

export function replaceWikiLinks(text: string, replace: (part: Part) => string): string {
	if (!text.includes('[[')) return text;
	return text.replaceAll(wikiLink, (_, bang: string, target: string, alias?: string) =>
		replace(toPart(bang === '!', target.trim(), alias)),
	);
}

/** A quick test, to spare parsing. */
export function mayHoldEmbeds(text: string): boolean {
	return text.includes('![[');
}

/** Replaces each embedded note, such as `![[Page#Heading]]`, for which `textOf` has a text. */
export function replaceEmbeds(text: string, textOf: (target: string) => string | undefined): string {
	if (!mayHoldEmbeds(text)) return text;
	const masked = maskCode(text);
	return text.replaceAll(wikiLink, (whole, bang: string, target: string, _alias, index: number) => {
		const isNote = bang === '!' && masked[index] !== '`' && !mediaKindOf(target.trim());
		return (isNote ? textOf(target.trim()) : undefined) ?? whole;
	});
}
