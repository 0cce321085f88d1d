import {type ReactNode, useMemo} from 'react';
import type {Card} from '../../../model/card.js';
import {type Rating, ratings} from '../../../progress/events.js';
import {useApp} from '../../app-context.js';
import {bind} from '../../keymap.js';
import {accent, bold, muted} from '../../layout/line.js';
import {richText, wrap} from '../../layout/wrap.js';
import {type Attempt, freshQuestion, type StageProps} from './stage.js';
import {Table} from './table.js';
import {useMeasure, useTable} from './use-table.js';
import {detailLines, headline, ratingLegend, scheduleLine} from './verdict-lines.js';

type Props = StageProps & {card: Card; attempt: Attempt};

/** The back of a flip card, which waits for the learner's own verdict. */
export function RevealedCard({sitting, goTo, end, card, attempt: {guess, wasHinted}}: Props): ReactNode {
	const {say} = useApp();
	const {textWidth} = useMeasure();
	const isRated = sitting.isScheduled(card);
	const judge = (isCorrect: boolean, rating?: Rating): void => {
		sitting.judge(guess, isCorrect, wasHinted, rating);
		const answer = sitting.answers.at(-1);
		// The learner has just given the verdict, so showing it would only cost a key, unless there is more to see.
		const goesOn = answer && sitting.step.prompt && !sitting.step.board;
		if (goesOn) say([...headline(answer), '  ', ...scheduleLine(sitting, answer), muted('  ↑ reopens it')]);
		goTo(goesOn ? freshQuestion : {name: 'verdict'});
	};

	const below = useMemo(
		() => [
			...wrap(richText(card.answer), textWidth),
			...detailLines(
				{'You typed': guess.trim() ? [guess] : undefined, Note: card.note ? richText(card.note) : undefined},
				textWidth,
			),
			[],
			[bold('Did you know it? '), accent('y'), muted(' or '), accent('n')],
			...(isRated ? [[muted(ratingLegend)]] : []),
		],
		[card, guess, textWidth, isRated],
	);
	const layout = useTable(sitting, {card, below});
	const keys = bind('Flip card', {
		yes: () => judge(true),
		no: () => judge(false),
		rate: isRated && (key => judge(Number(key) !== ratings.again, Number(key) as Rating)),
		scroll: layout.scroll,
		end,
	});
	return <Table sitting={sitting} layout={layout} keys={keys} />;
}
