import {report, warning} from '../../../parsed-deck.js';
import type {Scan} from '../scan.js';
import {comment, holdsCards, isOneLineCard} from '../syntax.js';

/** Passes over an HTML comment. `isInCard` says that it comes in the middle of a card's text. */
export function readComment(scan: Scan, index: number, isInCard = false): number | undefined {
	const end = comment.test(scan.line(index)) ? scan.findCommentEnd(index) : undefined;
	if (end === undefined) return undefined;
	const lines = scan.lines.slice(index, end + 1);
	// Marks on lines of their own, right against the cards, are how cards are switched off on purpose.
	const isPlainlyMeant = lines.at(-1)?.trim() === '-->' && (!isInCard || lines.at(-2)?.trim() !== '');
	if (!isPlainlyMeant && (holdsCards(lines) || lines.slice(1).some(isOneLineCard))) {
		report(scan.parsed, warning(index + 1, `this comment hides what looks like cards, up to line ${end + 1}`));
	}
	return end + 1;
}
