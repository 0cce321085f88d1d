import type {Sitting} from '../../../play/sitting.js';
import {cellBar} from '../../layout/bars.js';
import {accent, type Line, muted, widthOf} from '../../layout/line.js';

/** Which questions are answered or open, and the `current` one. It gives no verdict away. */
export function progressBar(sitting: Sitting, current: number, width: number): Line {
	const figure = [muted(`  ${sitting.answeredCount} answered`.padStart(13))];
	const cells = cellBar([...sitting.questions.keys()], width - widthOf(figure), group => {
		const isAnswered = group.every(index => sitting.replyTo(index) !== undefined);
		if (group.includes(current)) return accent(isAnswered ? '█' : '▒');
		return isAnswered ? {text: '█'} : muted('░');
	});
	return [...cells, ...figure];
}
