// What a card's front shows.

import {numberedGaps} from '../../content/numbered-gaps.js';
import {isAnswerName} from './field-names.js';
import {type Filling, longestHtml, type Source} from './filling.js';
import type {Layout, Placed} from './layout.js';
import {hasFilter, isFieldTag, isFilled, shownPieces} from './template.js';
import {blank, visibleField} from './visible.js';

export type Front = {
	/** With its gaps marked. Nothing if it is past the limit. */
	text?: string;
	sources: Source[];
	/** What is blurred or blanked out on it. */
	concealed: Source[];
	hints: Source[];
	/** The fields that are to be typed. */
	typed: Source[];
	/** Markers of what is heard with it. */
	sounds: string[];
};

const isForEye = (tag: Placed): boolean => !['tts', 'type', 'hint', 'cloze-only'].some(name => hasFilter(tag, name));

/** A script would have shown one of the hidden fields. It is taken to be the first that can be a question. */
function standIn(tags: readonly Placed[], filling: Filling): Placed | undefined {
	const fields = tags.filter(tag => isForEye(tag) && filling.indexOf(tag) !== -1 && isFilled(filling.htmlOf(tag)));
	const needed = filling.version.type.isCloze ? fields.filter(tag => hasFilter(tag, 'cloze')) : fields;
	if (needed.some(({sight}) => sight === 'shown')) return undefined;
	return needed.find(({field}) => !isAnswerName(field));
}

export function frontOf({pieces: all, sheet}: Layout, filling: Filling): Front {
	const front: Front = {sources: [], concealed: [], hints: [], typed: [], sounds: []};
	const pieces = shownPieces(all, filling.isOn);
	const tags = pieces.filter(isFieldTag);
	const revealed = standIn(tags, filling);
	const isNotShownElsewhere = ({field}: Placed): boolean =>
		!tags.some(other => other.field === field && other.sight === 'shown' && isForEye(other));

	const setAside = (tag: Placed): string => {
		if (hasFilter(tag, 'tts')) front.sounds.push(filling.speechOf(tag));
		else if (hasFilter(tag, 'type') && !hasFilter(tag, 'cloze')) front.typed.push(filling.sourceOf(tag));
		else if (hasFilter(tag, 'hint') && tag.sight === 'shown') front.hints.push(filling.sourceOf(tag));
		return '';
	};
	const conceal = (tag: Placed): string => {
		if (filling.indexOf(tag) === -1 || !isFilled(filling.htmlOf(tag)) || !isNotShownElsewhere(tag)) return '';
		// Anki plays a sound wherever it stands.
		if (filling.htmlOf(tag).includes('[sound:'))
			front.sounds.push(...(filling.sourceOf(tag).text.match(/\[sound: [^\]]*\]/g) ?? []));
		if (tag.sight !== 'blank') return '';
		front.concealed.push(filling.sourceOf(tag));
		return blank;
	};
	const show = (tag: Placed): string => {
		const whole = filling.htmlOf(tag);
		// Anki shows nothing of a field that lacks this card's gap.
		if (hasFilter(tag, 'cloze') && !numberedGaps(whole).numbers.includes(filling.number)) return '';
		const field = filling.indexOf(tag);
		const {html, concealed} = tag === revealed ? {html: whole, concealed: ''} : visibleField(whole, tag.parent, sheet);
		if (field !== -1) front.sources.push({field, text: filling.textOf(html)});
		if (concealed) front.concealed.push({field, text: filling.textOf(concealed)});
		return tag === revealed ? `<div>${html}</div>` : html;
	};

	let html = '';
	for (const piece of pieces) {
		if (typeof piece === 'string') html += piece;
		else if (!isFieldTag(piece)) continue;
		else if (!isForEye(piece)) html += setAside(piece);
		else html += piece.sight === 'shown' || piece === revealed ? show(piece) : conceal(piece);
		if (html.length > longestHtml) return front;
	}
	front.text = filling
		.textOf(html)
		.replaceAll(/^(?:(?:-|\d+\.)(?: |$)){1,9}$\n?/gm, '')
		.trim();
	return front;
}
