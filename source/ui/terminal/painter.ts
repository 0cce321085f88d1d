import {groupBy} from '../../support/collections.js';
import {clearScreen, type Drawing, pictureCell} from './graphics/drawing.js';

export type Point = {x: number; y: number};

/** One row of a picture, and where on the screen it starts. */
export type Strip = Point & {drawing: Drawing; row: number; columns: number};

/** `loaded` are the drawings that the terminal should hold, whether they show or not. */
export type Extras = {caret?: Point; strips?: readonly Strip[]; loaded?: readonly Drawing[]};

const moveTo = ({x, y}: Point): string => `\x1b[${y + 1};${x + 1}H`;
const eraseLine = '\x1b[2K';
const hideCursor = '\x1b[?25l';
const showCursor = '\x1b[?25h';
const holdDisplay = '\x1b[?2026h';
const releaseDisplay = '\x1b[?2026l';

/** The first strip of each picture that is drawn in one piece, and is all in view. */
function wholePictures(strips: readonly Strip[]): Strip[] {
	const byPlace = groupBy(
		strips.filter(({drawing}) => drawing.whole),
		({x, y, row}) => `${x} ${y - row}`,
	);
	return [...byPlace.values()].flatMap(all => (all.length === all[0]?.drawing.rows.length ? all[0] : []));
}

const isSame = (one: Strip, other: Strip): boolean =>
	one.drawing === other.drawing && one.x === other.x && one.y === other.y;

/** Ink would clear the screen and the scrollback for every full-height frame. This writes the changed lines only. */
export class Painter {
	#lines: string[] = [];
	#caret: string | undefined;
	#wholes: readonly Strip[] = [];
	#loaded: readonly Drawing[] = [];

	/** Call when the screen no longer shows the last frame. Returns the codes that remove our pictures from the terminal. */
	forget(): string {
		const codes = this.#erase(this.#wholes) + this.#load([]);
		this.#lines = [];
		this.#caret = undefined;
		this.#wholes = [];
		return codes;
	}

	/** The codes that turn the last frame into this one. */
	update(frame: string, rows: number, {caret, strips = [], loaded = []}: Extras = {}): string {
		const wanted = frame.split('\n');
		// A message may lie over a picture's place.
		const seen = strips.filter(({y, columns}) => y < rows && wanted[y]?.includes(pictureCell.repeat(columns)));
		const wholes = wholePictures(seen);
		let changes = this.#load(loaded) + this.#erase(this.#wholes.filter(old => !wholes.some(now => isSame(old, now))));
		const inRows = seen.filter(strip => !wholes.some(whole => isSame(whole, {...strip, y: strip.y - strip.row})));
		const rewritten = new Set<number>();
		for (let y = 0; y < rows; y++) {
			const pictures = inRows.flatMap(strip => (strip.y === y ? moveTo(strip) + strip.drawing.rows[strip.row] : []));
			const line = (wanted[y] ?? '').replaceAll(pictureCell, ' ') + pictures.join('');
			if (line === this.#lines[y]) continue;
			changes += moveTo({x: 0, y}) + eraseLine + line;
			this.#lines[y] = line;
			rewritten.add(y);
		}
		for (const whole of wholes) {
			const isSpoilt = whole.drawing.rows.some((_, row) => rewritten.has(whole.y + row));
			if (isSpoilt || !this.#wholes.some(old => isSame(old, whole))) changes += moveTo(whole) + whole.drawing.whole;
		}
		this.#wholes = wholes;
		const caretCodes = caret ? moveTo(caret) + showCursor : '';
		if (changes === '' && caretCodes === this.#caret) return '';
		this.#caret = caretCodes;
		return holdDisplay + hideCursor + changes + caretCodes + releaseDisplay;
	}

	#erase(gone: readonly Strip[]): string {
		const codes = new Set(gone.map(({drawing}) => drawing.erase));
		if (codes.has(clearScreen)) this.#lines = [];
		return [...codes].join('');
	}

	#load(now: readonly Drawing[]): string {
		const before = this.#loaded;
		this.#loaded = now;
		const codes = [
			...before.map(old => !now.includes(old) && old.unload),
			...now.map(one => !before.includes(one) && one.load),
		];
		return codes.filter(Boolean).join('');
	}
}
