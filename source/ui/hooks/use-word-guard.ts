import {useRef} from 'react';

/** A word has ended when no key comes for so many milliseconds. */
const pause = 1000;

/**
 * Tells the letters of a word that is typed where none is asked for, such as the right answer after a miss. From the
 * first letter that is no shortcut, the rest are none either.
 */
export function useWordGuard(): (key: string, isShortcut: boolean) => boolean {
	const lastAt = useRef(Number.NEGATIVE_INFINITY);
	return (key, isShortcut) => {
		const isInWord = performance.now() - lastAt.current < pause || (!isShortcut && /\p{L}/u.test(key));
		const isStray = [...key].length === 1 && isInWord;
		lastAt.current = isStray ? performance.now() : Number.NEGATIVE_INFINITY;
		return isStray;
	};
}
