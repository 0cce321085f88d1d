import {useLayoutEffect, useRef} from 'react';
import {useHost} from '../host.js';
import type {Binding} from '../keymap.js';

/** A word has ended when no key comes for so many milliseconds. */
const pause = 1000;

/**
 * What a screen keeps from being taken for shortcuts: words typed out of habit, also all that was typed before it showed,
 * or what the learner goes on typing when it has come up unasked.
 */
export type Guard = 'words' | 'words and typing ahead' | 'the rest of a word';

type Outcomes = {run(): void; ignore(): void};

/**
 * Tells a shortcut from a letter of a word that is typed where none is asked for, such as the right answer after a miss.
 * From the first letter that is no shortcut, the rest are none either.
 */
export function useWordGuard(guard?: Guard): (key: string, binding: Binding | undefined, outcomes: Outcomes) => void {
	const {keyboard, whenSeen} = useHost();
	const isUnasked = guard === 'the rest of a word';
	const lastLetterAt = useRef(isUnasked ? performance.now() : Number.NEGATIVE_INFINITY);
	const isSeen = useRef(guard !== 'words and typing ahead');
	useLayoutEffect(() => {
		if (isSeen.current) return;
		whenSeen(() => {
			isSeen.current = true;
		});
	}, [whenSeen]);

	return (key, binding, {run, ignore}) => {
		const takeAsLetter = (): void => {
			lastLetterAt.current = performance.now();
			ignore();
		};
		const isCharacter = [...key].length === 1;
		const isInWord = performance.now() - lastLetterAt.current < pause || (!binding && /\p{L}/u.test(key));
		if (guard && (isCharacter || (isUnasked && key === 'enter')) && isInWord) return takeAsLetter();
		lastLetterAt.current = Number.NEGATIVE_INFINITY;
		// Only going on is safe without a look.
		if (!isSeen.current && isCharacter && key !== ' ') return ignore();
		if (guard && binding?.mayStartWord) return keyboard.unlessLetterFollows(run, takeAsLetter);
		run();
	};
}
