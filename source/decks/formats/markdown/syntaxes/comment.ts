import {warning} from '../../../problems.js';
import type {Found, Page} from '../page.js';
import {holdsCards, isOneLineCard} from '../syntax.js';

/** Passes over an HTML comment. `isInCard` says that it comes in the middle of a card's text. */
export function readComment(page: Page, index: number, isInCard = false): Found | undefined {
	const last = page.findCommentEnd(index);
	if (last === undefined) return undefined;
	const lines = page.lines.slice(index, last + 1);
	// Marks on lines of their own, right against the cards, are how cards are switched off on purpose.
	const isPlainlyMeant = lines.at(-1)?.trim() === '-->' && (!isInCard || lines.at(-2)?.trim() !== '');
	const hidesCards = !isPlainlyMeant && (holdsCards(lines) || lines.slice(1).some(isOneLineCard));
	const message = `this comment hides what looks like cards, up to line ${last + 1}`;
	return {end: last + 1, problems: hidesCards ? [warning(index + 1, message)] : []};
}
