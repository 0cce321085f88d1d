import {useRef, useState} from 'react';
import {clamp} from '../../support/collections.js';

/** How far a movement key goes. */
export function stepOf(key: string, page = 1): number {
	const far = Number.MAX_SAFE_INTEGER;
	const steps: Record<string, number> = {
		up: -1,
		k: -1,
		left: -1,
		h: -1,
		'shift+tab': -1,
		pageup: -page,
		pagedown: page,
		home: -far,
		end: far,
	};
	return steps[key] ?? 1;
}

export type Cursor = {index: number; top: number; move(key: string): void; moveTo(index: number): void};

/** A place in a list, and the first row of a window that keeps it in view. */
export function useCursor(count: number, height: number): Cursor {
	const [wanted, moveTo] = useState(0);
	const top = useRef(0);
	const index = clamp(wanted, 0, count - 1);
	top.current = clamp(clamp(top.current, index - height + 1, index), 0, count - height);
	return {index, top: top.current, moveTo, move: key => moveTo(clamp(index + stepOf(key, height), 0, count - 1))};
}
