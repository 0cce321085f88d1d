import type {ReactNode} from 'react';
import type {Card} from '../../../model/card.js';
import {type Rating, ratings} from '../../../schedule/rating.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import {noteLines} from '../../layout/details.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {ownWordsLines} from './own-words.js';
import {PlayLayout} from './play-layout.js';
import type {Attempt, StageProps} from './stage.js';
import {useCardActions} from './use-card-actions.js';
import {useExtras} from './use-extras.js';
import {useGoOn} from './use-go-on.js';
import {usePlayRows} from './use-play-rows.js';
import {useSetAside} from './use-set-aside.js';
import {ratingLegend} from './verdict-lines.js';

type Props = StageProps & {card: Card; attempt: Attempt};

/** The back of a card, which waits for the learner's own verdict. */
export function RevealedCard({card, attempt: {guess, wasHinted}, ...stage}: Props): ReactNode {
	const {session, goTo, end, replay, isStillAsked} = stage;
	const goOn = useGoOn(session, goTo);
	const {note: _note, ...cardActions} = useCardActions(session, card, isStillAsked);
	const setAside = useSetAside(stage);
	const judge = (isCorrect: boolean, rating?: Rating): void => {
		if (!isStillAsked()) return;
		session.judge(guess, isCorrect, wasHinted, rating);
		goOn();
	};

	const below: Below = (draw, width) => [
		...ownWordsLines(card, guess, draw, width),
		...noteLines(card, draw, width, 'x'),
	];
	const intervals = session.schedule.isScheduled(card) ? session.schedule.intervals(card) : undefined;
	const foot = (width: number): Line[] => [
		[],
		[bold('Did you know it? '), accent('space'), muted(' or '), accent('n')],
		...(session.isRecorded ? ratingLegend(intervals, width) : []),
	];
	const extras = useExtras(card);
	const layout = usePlayRows(session, {card, below, foot, isRevealed: true});
	const keys = bind('A revealed card', {
		yes: () => judge(true),
		no: () => judge(false),
		rate: session.isRecorded && (key => judge(Number(key) !== ratings.again, Number(key) as Rating)),
		undo: () => goTo({name: 'asking', guess, wasHinted}),
		...cardActions,
		...setAside,
		extras,
		scroll: layout.scroll,
		end,
	});
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} />;
}
