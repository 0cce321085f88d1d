import {sumOf} from '../support/collections.js';
import {plural} from '../support/text.js';

export type ImportSummary = {
	files: Array<{path: string; cards: number}>;
	alreadyThere: number;
	reviews: number;
	withMedia: number;
	/** Counts by reason. */
	skipped: ReadonlyMap<string, number>;
};

export function describeImport({files, alreadyThere, reviews, withMedia, skipped}: ImportSummary): string[] {
	const lines = [
		`Imported ${plural(
			sumOf(files, file => file.cards),
			'card',
		)} and ${plural(reviews, 'review')}.`,
		...files.map(({path, cards}) => `  ${path}: ${plural(cards, 'card')}`),
	];
	if (alreadyThere > 0)
		lines.push(`${plural(alreadyThere, 'card was', 'cards were')} imported before, and left alone.`);
	if (withMedia > 0)
		lines.push(`${plural(withMedia, 'card leans', 'cards lean')} on a picture or a sound, shown only by its name.`);
	return [...lines, ...[...skipped].map(([reason, count]) => `Skipped ${plural(count, 'card')}: ${reason}.`)];
}
