import type {ReactNode} from 'react';
import {parse} from '../../../content/parse.js';
import type {Card} from '../../../model/card.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {bind} from '../../keymap.js';
import {drawText} from '../../layout/card-text.js';
import {bold, muted} from '../../layout/line.js';
import {labelled} from '../../layout/wrap.js';
import {PlayLayout} from './play-layout.js';
import {openingRules, type StageProps} from './stage.js';
import {useMeasure, usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; options: readonly string[]};

export function ChoiceQuestion({session, goTo, end, card, options}: Props): ReactNode {
	const {textWidth} = useMeasure();
	// The mark starts above the options, so that a stray Enter picks none.
	const cursor = useCursor(options.length + 1, options.length);
	const marked = cursor.index - 1;
	const pick = (index: number): void => {
		const option = options[index];
		if (option === undefined) return;
		session.takeTurn(option);
		goTo({name: 'verdict'});
	};

	const blocks = options.map((option, index) => {
		const number = index === marked ? bold(`❯ ${index + 1}  `, 'accent') : muted(`  ${index + 1}  `);
		return labelled([number], drawText(parse(option), {style: {bold: index === marked}}), textWidth);
	});
	const keepInView = marked < 0 ? undefined : blocks.slice(0, marked).flat().length;
	// In a low window, "more lines" under the options would read as more options.
	const rules = useBodySize().height > 14 ? openingRules(session, textWidth) : [];
	const layout = usePlayRows(session, {card, below: [...blocks.flat(), ...rules], keepInView});
	const keys = bind('Multiple choice', {
		pick: key => pick(Number(key) - 1),
		move: key => (marked < 0 || (marked === 0 && /up|k/.test(key)) ? cursor.moveTo(1) : cursor.move(key)),
		submit: marked >= 0 && (() => pick(marked)),
		reopen: session.answers.length > 0 && (() => goTo({name: 'verdict'})),
		page: layout.scroll,
		end,
	});
	return <PlayLayout session={session} layout={layout} keys={keys} />;
}
