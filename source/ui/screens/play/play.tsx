import {type ReactNode, useState} from 'react';
import type {Card} from '../../../model/card.js';
import {cardChangedNotice} from '../../../model/dialogue.js';
import {useApp} from '../../app-context.js';
import {useTimeUp} from '../../hooks/use-clock.js';
import {useSound} from '../../hooks/use-sound.js';
import {useStore} from '../../hooks/use-store.js';
import {useWatch} from '../../hooks/use-watch.js';
import {type RouteProps, resultsRoute} from '../../routes.js';
import {ChoiceQuestion} from './choice-question.js';
import {DoubtedAnswer} from './doubted-answer.js';
import {RevealedCard} from './revealed-card.js';
import {ShownCard} from './shown-card.js';
import {freshQuestion, type Stage} from './stage.js';
import {TypedQuestion} from './typed-question.js';
import {Verdict} from './verdict.js';

/** Takes any game through the stages of each turn. */
export function Play({session}: RouteProps<'play'>): ReactNode {
	const {replace, say} = useApp();
	useStore(session);
	const [stage, setStage] = useState<Stage>(freshQuestion);
	const goTo = (next: Stage): void => {
		const {prompt} = session.step;
		if (prompt && next.name === 'revealed') session.secondChances.noteReveal(prompt.card);
		// The verdict on a miss would give the answer to whoever may steal it.
		setStage(prompt?.isSteal && next.name === 'verdict' ? freshQuestion : next);
	};
	// Kept here, so that the turn still counts as hinted after a look back at the last verdict.
	const [hinted, setHinted] = useState<{card: Card; turn: number}>();
	const end = (): void => {
		session.settle();
		replace(resultsRoute(session));
	};
	useTimeUp(session.clock, () => {
		session.runOutOfTime();
		end();
	});
	const {prompt} = session.step;
	const turn = session.answers.length;
	const answer = session.answers.at(-1);
	const isAfterTurn = stage.name === 'verdict' || !prompt;
	const side = isAfterTurn || stage.name !== 'asking' ? 'answer' : prompt.isShowing ? 'both' : 'question';
	const replay = useSound(isAfterTurn ? answer?.turn.card : prompt.card, side);
	// Counts the questions that were withdrawn, so that what was typed or ticked for one goes with it.
	const [withdrawn, setWithdrawn] = useState(0);
	const isStillAsked = (): boolean => {
		if (session.followFiles({regradesLast: isAfterTurn}) || isAfterTurn || session.doubted) return true;
		say([cardChangedNotice]);
		setWithdrawn(withdrawn + 1);
		if (session.step.prompt) goTo(freshQuestion);
		else end();
		return false;
	};
	useWatch(isStillAsked);
	const shared = {session, goTo, end, replay, isStillAsked};

	if (isAfterTurn) {
		const next = (): void => {
			session.followFiles();
			if (session.step.prompt) goTo(freshQuestion);
			else end();
		};
		return answer && <Verdict {...shared} answer={answer} onNext={next} />;
	}
	const {card, options, isShowing} = prompt;
	if (isShowing) return <ShownCard key={turn} {...shared} card={card} />;
	const key = `${withdrawn} ${turn}`;
	if (options) return <ChoiceQuestion key={key} {...shared} card={card} options={options} />;
	if (session.doubted && stage.name === 'judging') return <DoubtedAnswer {...shared} answer={session.doubted} />;
	if (stage.name === 'revealed') return <RevealedCard {...shared} card={card} attempt={stage} />;
	const {guess, wasHinted: wasHintedBefore} = stage.name === 'asking' ? stage : {guess: '', wasHinted: false};
	const wasHinted = wasHintedBefore || (hinted?.card === card && hinted.turn === turn);
	const onHint = (): void => setHinted({card, turn});
	return <TypedQuestion key={key} {...shared} card={card} attempt={{guess, wasHinted}} onHint={onHint} />;
}
