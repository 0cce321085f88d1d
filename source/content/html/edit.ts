// The learner edits an Anki field as text. This carries the edit over to its HTML, and leaves the rest of that alone.

import {loadLibrary} from '../../support/libraries.js';
import {mediaMarker} from '../parts.js';
import {findVerbatim} from '../verbatim.js';
import {textToHtml} from './from-text.js';
import {htmlToText} from './to-text.js';

/** A tag, an entity or a character, and what is seen of it. */
type Atom = {html: string; seen: string};

/** Past this many differences the field is simply written afresh. */
const limit = {maxEditLength: 2000};

function atomsOf(html: string): Atom[] {
	return Array.from(html.matchAll(/<[a-zA-Z/!][^<>]*>|\[sound:[^\]<]{1,300}\]|&#?\w{1,30};|./gsu), ([piece]) => {
		if (/^<br\b/i.test(piece)) return {html: piece, seen: '\n'};
		if (/^[<[]./s.test(piece)) return {html: piece, seen: /^<img|src=|^\[/i.test(piece) ? htmlToText(piece) : ''};
		return {html: piece, seen: loadLibrary('entities/decode').decodeHTML(piece).replace(/\s/, ' ')};
	});
}

/** New text as HTML. A marker becomes the picture or the sound that it stands for. */
function toHtml(text: string, atoms: readonly Atom[], hasGaps: boolean): string {
	let html = '';
	let end = 0;
	for (const media of findVerbatim(text)) {
		if (
			!('source' in media) ||
			text.slice(media.start, media.end) !== mediaMarker({kind: media.kind, source: media.source})
		)
			continue;
		const fresh = media.kind === 'picture' ? `<img src="${textToHtml(media.source)}">` : `[sound:${media.source}]`;
		const known = atoms.find(({seen}) => seen === text.slice(media.start, media.end));
		html += textToHtml(text.slice(end, media.start), hasGaps) + (known?.html ?? fresh);
		end = media.end;
	}
	return html + textToHtml(text.slice(end), hasGaps);
}

/** Text as an Anki field that reads back as that text. */
export function toField(text: string): string {
	return toHtml(text, [], false);
}

/** For each character of the text, the atom that it comes from. A list's dashes and the like come from none. */
function ownersOf(text: string, atoms: readonly Atom[]): Array<number | undefined> | undefined {
	const owners = atoms.flatMap(({seen}, index) => Array<number>(seen.length).fill(index));
	let taken = 0;
	const changes = loadLibrary('diff').diffChars(atoms.map(({seen}) => seen).join(''), text, limit);
	return changes?.flatMap(({value: {length}, added, removed}): Array<number | undefined> => {
		if (added) return Array(length).fill(undefined);
		taken += length;
		return removed ? [] : owners.slice(taken - length, taken);
	});
}

function patch(atoms: readonly Atom[], before: string, after: string, hasGaps: boolean): string | undefined {
	const owners = ownersOf(before, atoms);
	const changes = loadLibrary('diff').diffWordsWithSpace(before, after, limit);
	if (!owners || !changes) return undefined;
	// The first piece stands for the start of the field, so that there is always one to add to.
	const pieces = ['', ...atoms.map(({html}) => html)];
	let offset = 0;
	let last = 0;
	for (const {value, added, removed} of changes) {
		if (added) {
			pieces[last] += toHtml(value, atoms, hasGaps);
			continue;
		}
		const own = owners.slice(offset, offset + value.length).flatMap(owner => (owner === undefined ? [] : owner + 1));
		if (removed) for (const index of own) pieces[index] = '';
		last = (removed ? own[0] : own.at(-1)) ?? last;
		offset += value.length;
	}
	return pieces.join('');
}

/** HTML that reads as `text`, with as much of `html` in it as can stay. */
export function withText(html: string, text: string, hasGaps: boolean): string {
	const atoms = atomsOf(html);
	const patched = text === '' ? '' : patch(atoms, htmlToText(html), text, hasGaps);
	return patched !== undefined && htmlToText(patched) === text ? patched : toHtml(text, atoms, hasGaps);
}
