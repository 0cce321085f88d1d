import {type ReactNode, useLayoutEffect} from 'react';
import {textPart} from '../../../content/parts.js';
import type {Sitting} from '../../../play/sitting.js';
import {plural} from '../../../support/text.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {usePageWidth} from '../../components/page.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useClockFace} from '../../hooks/use-clock.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {bind} from '../../keymap.js';
import {brief} from '../../layout/brief.js';
import {accent, bold, fit, type Line, muted} from '../../layout/line.js';

type Props = {sitting: Sitting; from: number; goTo(index: number): void; handIn(): void};

/** Every question with what was answered, before the test is handed in. */
export function Overview({sitting, from, goTo, handIn}: Props): ReactNode {
	const {height} = useBodySize();
	const width = usePageWidth();
	const {questions} = sitting;
	const cursor = useCursor(questions.length, height - 2);
	const firstOpen = questions.findIndex((_, index) => sitting.replyTo(index) === undefined);
	const {moveTo} = cursor;
	useLayoutEffect(() => moveTo(firstOpen === -1 ? from : firstOpen), [moveTo, firstOpen, from]);

	const digits = String(questions.length).length;
	const questionWidth = Math.round((width - digits - 6) * 0.6);
	const rows = questions.slice(cursor.top, cursor.top + height - 2).map(({card}, offset): Line => {
		const index = cursor.top + offset;
		const reply = sitting.replyTo(index);
		const given = typeof reply === 'string' ? [textPart(reply)] : reply && card.partsOf(reply.join(', '));
		const isSelected = index === cursor.index;
		return [
			isSelected ? bold('❯ ', 'accent') : '  ',
			muted(`${String(index + 1).padStart(digits)}  `),
			...fit([{text: brief(card.front), bold: isSelected}], questionWidth),
			'  ',
			given ? brief(given) : bold('no answer', 'bad'),
		];
	});
	const open = questions.length - sitting.answeredCount;
	const state = open === 0 ? 'All are answered.' : `${plural(open, 'question has', 'questions have')} no answer.`;
	const keys = bind('Before handing in', {
		handIn,
		open: () => goTo(cursor.index),
		move: cursor.move,
		back: () => goTo(from),
	});
	const heading: Line = [bold(state), ...(width < 56 ? [] : ['  ', accent('h'), muted(' hands the test in.')])];
	return (
		<Screen
			title={[bold('Hand in?'), muted(` · ${sitting.request.title}`)]}
			corner={useClockFace(sitting.clock)}
			keys={keys}
			guard="words"
		>
			<Centred width={width} height={height > 30 ? rows.length + 6 : height}>
				<Lines lines={[heading, [], ...rows]} width={width} />
			</Centred>
		</Screen>
	);
}
