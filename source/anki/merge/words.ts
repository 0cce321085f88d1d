// Merging two changes to one text, word by word.

import {loadLibrary} from '../../support/libraries.js';

/** The marks of gaps and media, tags and entities are one token each, and so is each character of a script without spaces. */
const token =
	/\{\{c\d[\d,]*::|\}\}|\[(?:image|sound): ?[^\]]{1,300}\]|<[a-zA-Z/!][^<>]*>|&#?\w{1,30};|[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\d]|(?<=\d)[.,](?=\d))+|\s+|./gsu;

const tokensOf = (text: string): string[] => text.match(token) ?? [];

/** The characters of a text from `start` to `end` become `text`. */
export type Hunk = {start: number; end: number; text: string};

/** Past this many differences, the whole text counts as replaced. */
const limit = {maxEditLength: 3000};

/** Changed words with only a space between them are one change. */
export function hunksBetween(before: string, after: string): Hunk[] {
	const changes = before === after ? [] : loadLibrary('diff').diffArrays(tokensOf(before), tokensOf(after), limit);
	if (!changes) return [{start: 0, end: before.length, text: after}];
	const hunks: Hunk[] = [];
	let offset = 0;
	for (const {value, added, removed} of changes) {
		const text = value.join('');
		const end = added ? offset : offset + text.length;
		const last = hunks.at(-1);
		const between = last && before.slice(last.end, offset);
		if (!added && !removed) {
			offset = end;
			continue;
		}
		if (last && (between === '' || (between === ' ' && last.end > last.start && removed)))
			Object.assign(last, {end, text: last.text + between + (added ? text : '')});
		else hunks.push({start: offset, end, text: added ? text : ''});
		offset = end;
	}
	return hunks;
}

/** The stretch from `start` to `end` of a text, with changes that lie inside it. */
export function withHunks(text: string, hunks: readonly Hunk[], start = 0, end = text.length): string {
	let result = '';
	let offset = start;
	for (const hunk of hunks) {
		result += text.slice(offset, hunk.start) + hunk.text;
		offset = hunk.end;
	}
	return result + text.slice(offset, end);
}

export function distanceBetween(before: string, after: string): number {
	return hunksBetween(before, after).reduce(
		(sum, {start, end, text}) => sum + tokensOf(before.slice(start, end) + text).length,
		0,
	);
}

const withoutMarks = (text: string): string =>
	text.replaceAll(/\{\{c\d[\d,]*::|\}\}|<(?!img)[a-zA-Z/!][^<>]*>|&nbsp;/g, ' ');

const wordsIn = (text: string): string =>
	tokensOf(withoutMarks(text))
		.filter(piece => /[\p{L}\d]/u.test(piece))
		.map(word => ` ${word} `)
		.join('');

/** By this a conflict is found in the browser. */
const conflictMark = '(conflict, ';

export function hasNewConflict(merged: string, ours: string, theirs: string): boolean {
	const count = (text: string): number => text.split(conflictMark).length;
	return count(merged) > Math.max(count(ours), count(theirs));
}

export type Resolver = (ours: string, theirs: string) => string;

/** Both texts stay, unless one has all the words of the other. `holder` is who has the second. */
export const keepingBoth =
	(holder: string): Resolver =>
	(ours, theirs) => {
		if (wordsIn(ours).includes(wordsIn(theirs))) return ours;
		if (wordsIn(theirs).includes(wordsIn(ours))) return theirs;
		const [, own = '', space = ''] = /^(.*?)(\s*)$/s.exec(ours) ?? [];
		return `${own} ${conflictMark}${holder} has: ${withoutMarks(theirs).replaceAll(/\s+/g, ' ').trim()})${space}`;
	};

type Change = Hunk & {isOurs: boolean};

function collides(change: Change, group: readonly Change[]): boolean {
	return group.some(other => {
		if (other.isOurs === change.isOurs) return false;
		const areInsertions = other.start === other.end && change.start === change.end;
		if (!areInsertions) return change.start < other.end && other.start < change.end;
		// Marks that one side puts around a word don't stand in the way of the other's next word.
		return (
			other.start === change.start &&
			(other.text === change.text || (wordsIn(other.text) !== '' && wordsIn(change.text) !== ''))
		);
	});
}

/** `base` with the changes of both sides. Where they change the same words, `resolve` decides. */
export function mergeWords(base: string, ours: string, theirs: string, resolve = keepingBoth('Anki')): string {
	if (ours === theirs || theirs === base) return ours;
	if (ours === base) return theirs;
	const changes = [ours, theirs]
		.flatMap((text, side) => hunksBetween(base, text).map((hunk): Change => ({...hunk, isOurs: side === 0})))
		.sort((one, other) => one.start - other.start || one.end - other.end);
	const groups: Change[][] = [];
	for (const change of changes) {
		const last = groups.at(-1);
		if (last && collides(change, last)) last.push(change);
		else groups.push([change]);
	}
	const merged = groups.map((group): Hunk => {
		const {start} = group[0] as Change;
		const end = Math.max(...group.map(change => change.end));
		const textOf = (isOurs: boolean): string =>
			withHunks(
				base,
				group.filter(change => change.isOurs === isOurs),
				start,
				end,
			);
		return group.length === 1 ? (group[0] as Change) : {start, end, text: resolve(textOf(true), textOf(false))};
	});
	return withHunks(base, merged);
}

/** What two texts share, to stand in for a version that both come from and that is not known. No word of either is then lost. */
export function commonTo(one: string, other: string): string {
	return withHunks(
		one,
		hunksBetween(one, other).map(hunk => ({...hunk, text: ''})),
	);
}

/** Each side's tags that are new, and the old ones that both still have. */
export function mergeTags(base: readonly string[], ours: readonly string[], theirs: readonly string[]): string[] {
	const keysOf = (tags: readonly string[]): Set<string> => new Set(tags.map(keyOfTag));
	const inBase = keysOf(base);
	const inOurs = keysOf(ours);
	const inTheirs = keysOf(theirs);
	return [
		...ours.filter(tag => inTheirs.has(keyOfTag(tag)) || !inBase.has(keyOfTag(tag))),
		...theirs.filter(tag => !inOurs.has(keyOfTag(tag)) && !inBase.has(keyOfTag(tag))),
	];
}

/** Anki has no spaces in a tag. */
export function asAnkiTag(tag: string): string {
	return tag.replaceAll(/\s+/g, '_');
}

/** Anki doesn't tell tags apart by case. */
function keyOfTag(tag: string): string {
	return asAnkiTag(tag.toLowerCase());
}
