// A draft of several lines as it is drawn, with the caret's place among them.

import {graphemes, printable} from '../../support/text.js';
import {type Draft, draftText} from '../line-editing.js';
import {textWidth} from './line.js';

/** A stretch of the text, without its line break. */
type Row = {start: number; end: number};

/** Text further than this from the caret is not laid out, so that a long paste stays quick. */
const reach = 4000;

const widthOfText = (text: string): number => textWidth(printable(text));

/** Breaks after a space where it can. A cell is kept free for the caret. */
function rowsOf(text: string, from: number, to: number, width: number): Row[] {
	const rows: Row[] = [];
	let start = from;
	let at = from;
	let afterSpace = from;
	let used = 0;
	for (const character of graphemes(text.slice(from, to))) {
		const size = character === '\n' ? 0 : widthOfText(character);
		while (size > 0 && used + size >= width && at > start) {
			const end = afterSpace > start ? afterSpace : at;
			rows.push({start, end});
			start = end;
			used = widthOfText(text.slice(end, at));
		}
		at += character.length;
		used += size;
		if (character === ' ') afterSpace = at;
		if (character !== '\n') continue;
		rows.push({start, end: at - 1});
		start = at;
		used = 0;
	}
	return [...rows, {start, end: at}];
}

function layOutDraft(draft: Draft, width: number): {text: string; rows: Row[]; caretRow: number} {
	const text = draftText(draft);
	const caret = draft.before.length;
	// In steps, so that the breaks don't shift with every key.
	const from = Math.max(0, (Math.floor(caret / reach) - 1) * reach);
	const rows = rowsOf(text, from, from + 3 * reach, width);
	return {text, rows, caretRow: rows.findLastIndex(({start}) => start <= caret)};
}

/** The lines above and below the caret's, and that one in two parts. */
export function draftLines(draft: Draft, width: number): Draft & {above: string[]; below: string[]} {
	const {text, rows, caretRow} = layOutDraft(draft, width);
	const lines = rows.map(({start, end}) => printable(text.slice(start, end)));
	const {start, end} = rows[caretRow] as Row;
	const caret = draft.before.length;
	return {
		above: lines.slice(0, caretRow),
		before: printable(text.slice(start, caret)),
		after: printable(text.slice(caret, end)),
		below: lines.slice(caretRow + 1),
	};
}

/** With the caret a line up or down. Nothing if there is no such line. */
export function movedByLine(draft: Draft, step: number, width: number): Draft | undefined {
	const {text, rows, caretRow} = layOutDraft(draft, width);
	const row = rows[caretRow + step];
	const next = rows[caretRow + step + 1];
	if (!row) return undefined;
	let caret = row.start;
	let room = widthOfText(text.slice(rows[caretRow]?.start, draft.before.length));
	// The end of a wrapped line is the start of the next.
	for (const character of graphemes(text.slice(row.start, row.end)).slice(
		0,
		next?.start === row.end ? -1 : undefined,
	)) {
		room -= widthOfText(character);
		if (room >= 0) caret += character.length;
	}
	return {before: text.slice(0, caret), after: text.slice(caret)};
}
