// Rows typed by hand that have too many cells or too few.

import {categoryKey} from '../../../support/category.js';
import type {Row} from './rows.js';

/** Where the answer starts among cells that are all question or answer. */
function startOfAnswer(cells: readonly string[]): number {
	const lastBreak = (isBreak: (before: string, after: string) => boolean): number =>
		cells.findLastIndex((cell, index) => index > 0 && isBreak(cells[index - 1] ?? '', cell));
	const breaks = [
		lastBreak(before => /\?["”’']?$/.test(before.trimEnd())),
		lastBreak((before, after) => !after.startsWith(' ') && !(/\d$/.test(before) && /^\d/.test(after))),
	];
	return breaks.find(index => index > 0) ?? cells.length - 1;
}

/** Puts the separators that belong to the text back, leaving `width` cells. */
export function mergeExtraCells({cells, isQuoted}: Row, width: number, separator: string): string[] {
	const sides = cells.slice(0, cells.length - (width - 2));
	const start = startOfAnswer(sides);
	// The CSV parser has trimmed a quoted row's cells.
	const glue = isQuoted && separator === ',' ? ', ' : separator;
	return [sides.slice(0, start).join(glue), sides.slice(start).join(glue), ...cells.slice(sides.length)];
}

/** Whether a two-cell row ends in one of the file's categories, so that something before it is missing. */
export function endsInCategory({cells}: Row, categories: ReadonlySet<string>): boolean {
	return cells.length === 2 && categories.has(categoryKey(cells[1] ?? ''));
}

/** `What is it? this,Category` lacks the separator after its question. */
export function splitAfterQuestion({cells: [first = '', category = '']}: Row): string[] | undefined {
	const at = first.trimEnd().lastIndexOf('? ');
	return at === -1 ? undefined : [first.slice(0, at + 1), first.slice(at + 1), category];
}
