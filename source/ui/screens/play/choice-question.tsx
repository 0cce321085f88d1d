import type {ReactNode} from 'react';
import {useMemo} from 'react';
import type {Card} from '../../../model/card.js';
import {useIsLow} from '../../hooks/use-body-size.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import type {Line} from '../../layout/line.js';
import {bold, muted, plainText, sideBySide} from '../../layout/line.js';
import {labelled} from '../../layout/wrap.js';
import {PlayLayout} from './play-layout.js';
import {openingRules, reopening, type StageProps} from './stage.js';
import {usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; options: readonly string[]};

export function ChoiceQuestion({session, goTo, end, replay, isStillAsked, card, options}: Props): ReactNode {
	// The mark starts above the options, so that a stray Enter picks none.
	const cursor = useCursor(options.length + 1, options.length);
	const marked = cursor.index - 1;
	const pick = (index: number): void => {
		const option = options[index];
		if (option === undefined || !isStillAsked()) return;
		session.takeTurn(option);
		goTo({name: 'verdict'});
	};

	const parsed = useMemo(() => options.map(option => card.partsOf(option)), [card, options]);
	const mark = bold(`❯ ${marked + 1}  `, 'accent');
	const isLow = useIsLow();
	const below: Below = (draw, width) => {
		const linesIn = (room: number): Line[][] =>
			parsed.map((option, index) => {
				const text = draw(option, {style: {bold: index === marked}});
				return labelled([index === marked ? mark : muted(`  ${index + 1}  `)], text, room);
			});
		// Two in a row leave a low window room for the question.
		const halves = isLow ? linesIn(width >> 1).flat() : [];
		if (halves.length === options.length) return sideBySide(halves.slice(0, 2), halves.slice(2), width >> 1);
		return [...linesIn(width).flat(), ...openingRules(session, width, isLow)];
	};
	const isKeptInView = marked < 0 ? undefined : (line: Line) => plainText(line).includes('❯');
	const layout = usePlayRows(session, {card, below, isKeptInView});
	const keys = bind('Multiple choice', {
		pick: key => pick(Number(key) - 1),
		move: key => (marked < 0 || (marked === 0 && /up|k/.test(key)) ? cursor.moveTo(1) : cursor.move(key)),
		submit: marked >= 0 && (() => pick(marked)),
		reopen: reopening({session, goTo}),
		page: layout.scroll,
		end,
	});
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} options={parsed} />;
}
