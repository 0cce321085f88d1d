import {sumOf} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {MediaCounts} from './unpack-media.js';

export type ImportSummary = {
	files: Array<{path: string; cards: number}>;
	alreadyThere: number;
	reviews: number;
	/** Notes that were here already, and took over a change. */
	edited: number;
	/** Decks that could not. */
	uneditable: string[];
	hasParameters: boolean;
	media: MediaCounts;
	/** Counts by reason. */
	skipped: ReadonlyMap<string, number>;
};

export function describeImport(summary: ImportSummary): string[] {
	const {files, alreadyThere, reviews, edited, uneditable, hasParameters, media, skipped} = summary;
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
	add(alreadyThere, 'card was', 'cards were', 'here already');
	add(edited, 'note now reads', 'notes now read', 'as in Anki');
	for (const path of uneditable) lines.push(`${path} could not take the edits made in Anki. Make them there yourself.`);
	if (hasParameters) lines.push("Anki's fitted FSRS parameters are now in use.");
	const addMedia = (count: number, rest: string): void =>
		add(count, 'picture or sound was', 'pictures and sounds were', rest);
	addMedia(media.unpacked, 'unpacked beside the decks');
	addMedia(media.missing, 'not in the package; export it with "Include media"');
	addMedia(media.refused, 'left out as damaged, too large or of another kind');
	return [...lines, ...[...skipped].map(([reason, count]) => `Skipped ${plural(count, 'card')}: ${reason}.`)];
}
