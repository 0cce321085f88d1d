// Which cards a sitting of Learn takes.

import {partition} from 'es-toolkit';
import {distinct, isBuried, type Studied} from '../schedule/card-state.js';
import {withoutPaused} from '../schedule/review-queue.js';
import {isNewCard} from '../schedule/review-source.js';
import {groupBy} from '../support/collections.js';
import {today} from '../support/day.js';

/** The notes of a sitting, unless a limit is given. */
export const lessonLength = 10;

/** Those that were begun come first. */
export function leftToLearn(cards: readonly Studied[]): Studied[] {
	const inPlay = withoutPaused(cards, ({card}) => card.file.study);
	const fresh = distinct(inPlay.filter(studied => isNewCard(studied) && !isBuried(studied.state, today())));
	return partition(fresh, ({state}) => state?.step !== undefined).flat();
}

/** One card of each of the next notes, with its other direction. The other gaps of a text wait, as one gives the next away. */
export function lessonAmong(cards: readonly Studied[], length = lessonLength): Studied[] {
	const notes = [...groupBy(leftToLearn(cards), ({card}) => card.family).values()].slice(0, length);
	return notes.flatMap(siblings =>
		siblings.filter(({card}, index) => index === 0 || card.id === siblings[0]?.card.reversedId),
	);
}
