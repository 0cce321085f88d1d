// What a back shows when some of its sections are on. Many cards have the same ones, so each choice is worked out once.

import {memoize, memoizeWeakly} from '../../support/collections.js';
import type {Filling} from './filling.js';
import {type Layout, type Placed, placeholder, placeholders} from './layout.js';
import {isFieldTag, type Section, shownPieces} from './template.js';

/** One field, or those inside one piece of code, one formula or one media name, with the text around them. */
export type Stretch = {tags: Placed[]; around: string[]};

/** In `words`, a placeholder stands for each of the `tags`. */
type Outline = {tags: Placed[]; words: string; stretches: Stretch[]};

const stretch =
	/```\n[^`]*```|`[^`\n]+`|\\\((?:(?!\\\)).){1,2000}\\\)|\\\[(?:(?!\\\]).){1,2000}\\\]|\$\$[^$]+\$\$|\[\$\$?\].{1,2000}?\[\/\$\$?\]|\[(?:image|sound): [^\]]*\]|\ue000\d+\ue001/gs;

function outline({pieces}: Layout, isOn: (section: Section) => boolean): Outline {
	const tags: Placed[] = [];
	let words = '';
	for (const piece of shownPieces(pieces, isOn)) {
		if (typeof piece === 'string') words += piece;
		else if (isFieldTag(piece)) words += placeholder(tags.push(piece) - 1);
	}
	const stretches = Array.from(words.match(stretch) ?? [], written => {
		const parts = written.split(placeholders);
		return {
			tags: parts.filter((_, at) => at % 2 === 1).map(index => tags[Number(index)] as Placed),
			around: parts.filter((_, at) => at % 2 === 0),
		};
	});
	return {tags, words, stretches};
}

const outlinesOf = memoizeWeakly((layout: Layout) => {
	const sections = layout.pieces.flatMap(piece =>
		typeof piece !== 'string' && piece.section && piece.section !== '/' ? piece : [],
	);
	return {
		sections,
		withOn: memoize((key: string) => outline(layout, section => key[sections.indexOf(section)] === '1')),
	};
});

export function outlineOf(layout: Layout, {isOn}: Filling): Outline {
	const {sections, withOn} = outlinesOf(layout);
	return withOn(sections.map(section => Number(isOn(section))).join(''));
}
