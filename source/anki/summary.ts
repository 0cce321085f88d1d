import {sumOf} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {MediaCounts} from './unpack-media.js';

export type ImportSummary = {
	files: Array<{path: string; cards: number}>;
	alreadyThere: number;
	reviews: number;
	/** Of those already there, the cards whose text was put right. */
	corrected: number;
	media: MediaCounts;
	/** Counts by reason. */
	skipped: ReadonlyMap<string, number>;
};

export function describeImport({files, alreadyThere, reviews, corrected, media, skipped}: ImportSummary): string[] {
	const lines = [
		`Imported ${plural(
			sumOf(files, file => file.cards),
			'card',
		)} and ${plural(reviews, 'review')}.`,
		...files.map(({path, cards}) => `  ${path}: ${plural(cards, 'card')}`),
	];
	const add = (count: number, one: string, many: string, rest: string): void => {
		if (count > 0) lines.push(`${plural(count, one, many)} ${rest}.`);
	};
	add(alreadyThere - corrected, 'card was', 'cards were', 'imported before, and left alone');
	add(
		corrected,
		'card was',
		'cards were',
		'imported before, and got back superscripts, subscripts or embedded pictures',
	);
	const addMedia = (count: number, rest: string): void =>
		add(count, 'picture or sound was', 'pictures and sounds were', rest);
	addMedia(media.unpacked, 'unpacked beside the decks');
	addMedia(media.missing, 'not in the package; export it with "Include media"');
	addMedia(media.refused, 'left out as damaged, too large or of another kind');
	return [...lines, ...[...skipped].map(([reason, count]) => `Skipped ${plural(count, 'card')}: ${reason}.`)];
}
