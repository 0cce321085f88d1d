import type {ReactNode} from 'react';
import {hasSeveralGaps} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {type Rating, ratings} from '../../../schedule/rating.js';
import {useApp} from '../../app-context.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import {detailLines, noteLines} from '../../layout/details.js';
import {accent, bold, muted} from '../../layout/line.js';
import {PlayLayout} from './play-layout.js';
import type {Attempt, StageProps} from './stage.js';
import {freshQuestion} from './stage.js';
import {useCardActions} from './use-card-actions.js';
import {useExtras} from './use-extras.js';
import {useGoOn} from './use-go-on.js';
import {usePlayRows} from './use-play-rows.js';
import {ratingLegend} from './verdict-lines.js';

type Props = StageProps & {card: Card; attempt: Attempt};

/** The back of a flip card, which waits for the learner's own verdict. */
export function RevealedCard({
	session,
	goTo,
	end,
	replay,
	isStillAsked,
	card,
	attempt: {guess, wasHinted},
}: Props): ReactNode {
	const goOn = useGoOn(session, goTo);
	const {say} = useApp();
	const {note: _note, ...cardActions} = useCardActions(session, card, isStillAsked);
	const isRated = session.schedule.isScheduled(card);
	const judge = (isCorrect: boolean, rating?: Rating): void => {
		if (!isStillAsked()) return;
		session.judge(guess, isCorrect, wasHinted, rating);
		goOn();
	};

	const setAside = (name: 'suspend' | 'bury', done: string, wayBack: string): void => {
		const isGone = session.setAside(name);
		say([`${done} `, muted(isGone ? wayBack : 'This game still needs it.')]);
		if (!session.step.prompt) end();
		else if (isGone) goTo(freshQuestion);
	};

	const below: Below = (draw, width) => [
		...(hasSeveralGaps(card) ? [] : draw(card.back)(width).filter((line, _, all) => all.length > 1 || line.length > 0)),
		...detailLines({'You typed': guess.trim() ? [guess] : undefined}, width),
		...noteLines(card, draw, width, 'x'),
		[],
		[bold('Did you know it? '), accent('y'), muted(' or '), accent('n')],
		...(isRated ? ratingLegend(session.schedule.intervals(card), width) : []),
	];
	const extras = useExtras(card);
	const layout = usePlayRows(session, {card, below, isRevealed: true});
	const keys = bind('Flip card', {
		yes: () => judge(true),
		no: () => judge(false),
		rate: isRated && (key => judge(Number(key) !== ratings.again, Number(key) as Rating)),
		undo: () => goTo({name: 'asking', guess, wasHinted}),
		...cardActions,
		suspend: () => setAside('suspend', 'Suspended the card.', 'The browser resumes it.'),
		bury: () => setAside('bury', 'Put the card off until tomorrow.', 'The browser brings it back.'),
		extras,
		scroll: layout.scroll,
		end,
	});
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} />;
}
