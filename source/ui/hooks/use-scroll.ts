import {useState} from 'react';
import {clamp} from '../../support/collections.js';
import {type Line, muted} from '../layout/line.js';
import {stepOf} from './use-cursor.js';

export type Scroll = {
	offset: number;
	/** False when everything fits. */
	move: ((key: string) => void) | false;
};

/** An offset from 0 to `overflow`. */
export function useScroll(overflow: number, page: number): Scroll {
	const [wanted, setOffset] = useState(0);
	const offset = clamp(wanted, 0, overflow);
	return {
		offset,
		move: overflow > 0 && (key => setOffset(clamp(offset + stepOf(key, Math.max(1, page)), 0, overflow))),
	};
}

/** The lines in view. The last one says so when there are more below. */
export function windowOf(lines: readonly Line[], offset: number, height: number): Line[] {
	const top = clamp(offset, 0, lines.length - height);
	const below = lines.length - top - height;
	const shown = lines.slice(top, top + height);
	return below > 0 && height > 2 ? [...shown.slice(0, -1), [muted(`↓ ${below + 1} more lines`)]] : shown;
}
