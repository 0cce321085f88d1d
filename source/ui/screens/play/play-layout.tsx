import type {ComponentProps, ReactNode} from 'react';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import {describeUnread} from '../../../progress/index/reading.js';
import {useApp} from '../../app-context.js';
import {CardScreen} from '../../components/card-screen.js';
import {bold, type Line, muted} from '../../layout/line.js';

type Props = Pick<ComponentProps<typeof CardScreen>, 'layout' | 'keys' | 'field' | 'replay' | 'options'> & {
	session: GameSession;
};

function remarkOn({request, answers, isRecorded}: GameSession, saves: boolean): Line | undefined {
	const deck = answers.length === 0 && !request.review ? request.decks().find(describeUnread) : undefined;
	if (deck)
		return [bold('! ', 'bad'), `${describeUnread(deck)} in ${deck.name}`, muted(' · the deck picker lists them')];
	if (!isRecorded) return answers.length === 0 ? [muted('Nothing is recorded with guests.')] : undefined;
	return saves ? undefined : [muted('Not saving (--no-save)')];
}

const stepNames = ['new', 'pick it', 'type it', 'once more'];

/** Why the card is being asked, or of whom, if that is worth saying. */
function labelOf(session: GameSession, card: Card): string | undefined {
	const {step, number, options, player, isSteal} = session.step.prompt ?? {};
	if (player) return isSteal ? `${player} can steal` : `${player}'s turn`;
	if (step !== undefined) return stepNames[options && step > 1 ? 3 : step];
	if (session.schedule.isNew(card)) return 'new';
	return number !== undefined && session.hasAsked(card) ? 'again' : undefined;
}

/** What every stage of a turn shows: the score, the board, the question, and the stage's own lines below. */
export function PlayLayout({session, ...stage}: Props): ReactNode {
	const {profile} = useApp();
	const {request, step, turns} = session;
	const {card, isAfterTurn, isRevealed} = stage.layout;
	const prompt = isAfterTurn ? session.answers.at(-1)?.prompt : step.prompt;
	const place = step.standings
		? `${session.done} of ${step.length} learnt`
		: `Card ${prompt?.number ?? turns.length + 1} of ${step.length}`;
	return (
		<CardScreen
			{...stage}
			title={[bold(request.title), muted(` · ${session.mode.title}`)]}
			place={place}
			clock={session.clock}
			label={isAfterTurn ? undefined : labelOf(session, card)}
			guard={isAfterTurn ? 'words and typing ahead' : isRevealed ? 'words' : undefined}
			about={session.game.rules}
			remark={remarkOn(session, profile.progress.saves)}
		/>
	);
}
