import type {GameSession} from '../../../play/game-session.js';
import {useApp} from '../../app-context.js';
import {muted} from '../../layout/line.js';
import {freshQuestion, type StageProps} from './stage.js';
import {scheduleLine, verdictSign} from './verdict-lines.js';

/** A verdict that the learner has just given gets no screen of its own, unless there is more to be seen. */
export function useGoOn(session: GameSession, goTo: StageProps['goTo']): () => void {
	const {say} = useApp();
	return () => {
		const answer = session.answers.at(-1);
		const goesOn =
			answer &&
			session.step.prompt &&
			!session.step.board &&
			!session.step.prompt.isSteal &&
			(answer.turn.isCorrect || !(session.schedule.isLeech(answer.turn.card) || session.mixedUpWith(answer.turn.card)));
		if (goesOn) say([verdictSign(answer), '  ', ...scheduleLine(session, answer), muted('  ↑ reopens it')]);
		goTo(goesOn ? freshQuestion : {name: 'verdict'});
	};
}
