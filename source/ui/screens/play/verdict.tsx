import type {ReactNode} from 'react';
import type {RecordedTurn} from '../../../play/recorded-turn.js';
import {isBuried} from '../../../schedule/card-state.js';
import {type Rating, ratingName} from '../../../schedule/rating.js';
import {today} from '../../../support/day.js';
import {useApp} from '../../app-context.js';
import {useIsLow} from '../../hooks/use-body-size.js';
import {bind} from '../../keymap.js';
import {accent, muted} from '../../layout/line.js';
import {PlayLayout} from './play-layout.js';
import type {StageProps} from './stage.js';
import {useCardActions} from './use-card-actions.js';
import {useExtras} from './use-extras.js';
import {usePlayRows} from './use-play-rows.js';
import {ratingLines, verdictLines} from './verdict-lines.js';

type Props = StageProps & {answer: RecordedTurn; onNext(): void};

export function Verdict({session, goTo, end, replay, isStillAsked, answer, onNext}: Props): ReactNode {
	const {say} = useApp();
	const isLow = useIsLow();
	const {card, guess, isCorrect} = answer.turn;

	/** Each shortcut says what it did, and how to take that back. */
	const act = (key: string, change: () => void, describe: () => string): void => {
		change();
		say([describe(), muted(' '), accent(key), muted(' takes it back.')]);
	};
	const {note, ...cardActions} = useCardActions(session, card, isStillAsked);
	const undo = (): void => {
		session.undo();
		say(['Took the turn back.']);
		goTo({name: 'asking', guess, wasHinted: answer.wasHinted});
	};
	const canAccept =
		session.isRecorded &&
		!answer.prompt.options &&
		!answer.isJudged &&
		guess.trim() !== '' &&
		(answer.isAccepted || answer.graded.verdict.outcome !== 'right');

	const extras = useExtras(card);
	const layout = usePlayRows(session, {
		card,
		isAfterTurn: true,
		below: (draw, width) => verdictLines(session, answer, draw, width, isLow),
		foot: width => ratingLines(session, answer, width),
	});
	const keys = bind('Verdict', {
		next: {run: onNext, label: session.step.prompt ? 'next' : 'results'},
		overturn: {
			label: isCorrect ? 'count as wrong' : 'count as right',
			run: key =>
				act(
					key,
					() => session.amend(last => last.overturn()),
					() => `Counted as ${isCorrect ? 'wrong' : 'right'}.`,
				),
		},
		undo,
		// After a pick, a digit is far more likely a second pick than a rating.
		rate: !answer.prompt.options &&
			session.isRecorded && {
				label: answer.isRecall && session.schedule.isScheduled(card) ? 'rate' : undefined,
				run(key) {
					session.amend(last => last.rate(Number(key) as Rating));
					say([`Rated ${ratingName(answer.rating)}.`]);
				},
			},
		accept: canAccept && {
			label: answer.isAccepted ? 'unaccept' : answer.graded.isCorrect ? undefined : 'accept',
			run: key =>
				act(
					key,
					() => session.amend(last => last.toggleAccepted()),
					() => (answer.isAccepted ? 'Accepted from now on.' : 'No longer accepted.'),
				),
		},
		suspend: session.isRecorded && {
			label: session.isSuspended(card) ? 'resume' : 'suspend',
			run: key =>
				act(
					key,
					() => session.change(session.isSuspended(card) ? 'resume' : 'suspend', card),
					() => (session.isSuspended(card) ? 'Suspended the card.' : 'Resumed the card.'),
				),
		},
		bury:
			session.isRecorded &&
			(() => note(session.change(isBuried(session.stateOf(card), today()) ? 'unbury' : 'bury', card))),
		...cardActions,
		extras,
		scroll: layout.scroll,
		end,
	});
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} />;
}
