import type {GameSession} from '../../../play/game-session.js';
import type {Handler} from '../../keymap.js';
import {type Line, muted} from '../../layout/line.js';
import {wrap} from '../../layout/wrap.js';

/** What the learner has put into a turn that is not decided yet. */
export type Attempt = {guess: string; wasHinted: boolean};

/** Where a turn stands. */
export type Stage = ({name: 'asking' | 'revealed'} & Attempt) | {name: 'judging' | 'verdict'};

export const freshQuestion: Stage = {name: 'asking', guess: '', wasHinted: false};

export type StageProps = {
	session: GameSession;
	goTo(stage: Stage): void;
	end(): void;
	/** Looks at the card's file before a guess is taken. If the card is gone from it, the game has moved on. */
	isStillAsked(): boolean;
	/** There when the side that shows has a sound. */
	replay?(): void;
};

/** A mode says its rules with its first question. In a low window they would crowd it out, and are in the help only. */
export function openingRules({game, answers}: GameSession, width: number, isLow: boolean): Line[] {
	return game.rules && answers.length === 0 && !isLow ? [[], ...wrap([muted(game.rules)], width)] : [];
}

/** The way back to the last verdict, if the last turn had one. */
export function reopening({session, goTo}: Pick<StageProps, 'session' | 'goTo'>): Handler {
	const last = session.answers.at(-1);
	return last && !last.prompt.isShowing && (() => goTo({name: 'verdict'}));
}
