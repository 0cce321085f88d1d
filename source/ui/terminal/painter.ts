export type Point = {x: number; y: number};

const moveTo = ({x, y}: Point): string => `\x1b[${y + 1};${x + 1}H`;
const eraseLine = '\x1b[2K';
const [hideCursor, showCursor] = ['\x1b[?25l', '\x1b[?25h'];
const [holdDisplay, releaseDisplay] = ['\x1b[?2026h', '\x1b[?2026l'];

/** Ink would clear the screen and the scrollback for every full-height frame. This writes the changed lines only. */
export class Painter {
	#lines: string[] = [];
	#caret: string | undefined;

	/** Call when the screen no longer shows the last frame. */
	forget(): void {
		this.#lines = [];
		this.#caret = undefined;
	}

	/** The codes that turn the last frame into this one. */
	update(frame: string, rows: number, caret?: Point): string {
		const wanted = frame.split('\n');
		let changes = '';
		for (let y = 0; y < rows; y++) {
			const line = wanted[y] ?? '';
			if (line !== this.#lines[y]) changes += moveTo({x: 0, y}) + eraseLine + line;
			this.#lines[y] = line;
		}
		const caretCodes = caret ? moveTo(caret) + showCursor : '';
		if (changes === '' && caretCodes === this.#caret) return '';
		this.#caret = caretCodes;
		return holdDisplay + hideCursor + changes + caretCodes + releaseDisplay;
	}
}
