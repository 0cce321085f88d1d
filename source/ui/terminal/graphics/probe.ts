// Asks the terminal what it is and what it can draw.

import type {CellSize} from './drawing.js';

export type Abilities = {
	/** Such as `kitty(0.41.1)` or `WezTerm 20240203`. */
	name: string;
	cell?: CellSize;
	hasKitty?: boolean;
	hasSixel?: boolean;
};

/** Every terminal answers the last, so no more is to come after that. xterm gives its size only to the one before. */
export const questions = '\x1b[>q\x1b[16t\x1b[?2;1;0S\x1b[c';

/** Some terminals print this as text, and tmux takes it for a window title. */
export const kittyQuestion = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[c';

/** Terminal.app gives no name, and calls itself a VT100. Over ssh that is all there is to go by. */
export function mayKnowKitty(replies: readonly string[], {name}: Abilities): boolean {
	const isPlain = replies.some(reply => /^.\[\?1;2c$/.test(reply)) || process.env.TERM_PROGRAM === 'Apple_Terminal';
	return replies.some(isLastReply) && (name !== '' || !isPlain);
}

/** The environment counts only for a terminal that gives no name, as it may have been inherited from another. */
export function isInTmux({name}: Abilities): boolean {
	return name === '' ? !!process.env.TMUX || /^(?:tmux|screen)/.test(process.env.TERM ?? '') : name.startsWith('tmux');
}

export function isLastReply(reply: string): boolean {
	return /^.\[\?[\d;]*c$/.test(reply);
}

export function abilitiesIn(replies: readonly string[], columns: number, rows: number): Abilities {
	const find = (pattern: RegExp): string[] =>
		replies
			.map(reply => pattern.exec(reply))
			.find(Boolean)
			?.slice(1) ?? [];
	const [cellHeight, cellWidth] = find(/^.\[6;(\d+);(\d+)t/).map(Number);
	const [width = 0, height = 0] = find(/^.\[\?2;0;(\d+);(\d+)/).map(Number);
	const cell = {width: cellWidth || Math.floor(width / columns), height: cellHeight || Math.floor(height / rows)};
	return {
		name: find(/^.P>\|([ -~]*)/)[0] ?? '',
		// xterm gives no size above 1,000, which says nothing of a larger window's cells.
		cell: plausible(cell, !cellWidth && Math.max(width, height) === 1000),
		hasKitty: find(/^._Gi=31;(OK)/).length > 0,
		hasSixel: find(/^.\[\?([\d;]*)c/)[0]
			?.split(';')
			.slice(1)
			.includes('4'),
	};
}

export function plausible(cell: CellSize, isCapped = false): CellSize | undefined {
	return !isCapped && cell.width >= 4 && cell.height > cell.width && cell.height <= 200 ? cell : undefined;
}
