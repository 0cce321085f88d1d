import type {Sitting} from '../../../play/sitting.js';
import {inBatches} from '../../../support/collections.js';
import {fit, type Line, muted, type Span, widthOf} from '../../layout/line.js';

/** A cell for each question, or for each few: answered, open, or the `current` one. It gives no verdict away. */
export function progressBar(sitting: Sitting, current: number | undefined, width: number): Line {
	const figure = [muted(`  ${sitting.answeredCount} answered`.padStart(13))];
	const room = width - widthOf(figure);
	const groups = [...inBatches(sitting.questions.keys(), Math.ceil(sitting.questions.length / room))];
	const cellWidth = Math.min(4, Math.floor(room / groups.length));
	const cells = groups.map((group): Span => {
		const isCurrent = group.some(index => index === current);
		const sign = group.every(index => sitting.replyTo(index) !== undefined) ? '█' : isCurrent ? '▒' : '░';
		return {
			text: sign.repeat(Math.max(1, cellWidth - 1)).padEnd(cellWidth),
			tone: isCurrent ? 'accent' : sign === '█' ? undefined : 'muted',
		};
	});
	return [...fit(cells, room), ...figure];
}
