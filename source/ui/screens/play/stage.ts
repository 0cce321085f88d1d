import {readable} from '../../../content/readable.js';
import type {GameSession} from '../../../play/game-session.js';
import type {RecordedTurn} from '../../../play/recorded-turn.js';
import {excerpt} from '../../../support/text.js';
import type {Handler} from '../../keymap.js';
import {bold, type Line, muted} from '../../layout/line.js';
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

/**
 * A mode says its rules with its first question. In a low window they would crowd it out, and are in the help only.
 * A steal says what was missed.
 */
export function openingLines({game, answers, step}: GameSession, width: number, isLow: boolean): Line[] {
	const missed = step.prompt?.isSteal ? answers.at(-1) : undefined;
	if (missed) return [...(isLow ? [] : [[]]), ...wrap(missLine(missed), width)];
	return game.rules && answers.length === 0 && !isLow ? [[], ...wrap([muted(game.rules)], width)] : [];
}

export function missLine({prompt, turn}: RecordedTurn): Line {
	const guess = excerpt(readable(turn.card.partsOf(turn.guess)));
	return [bold('✗ ', 'bad'), guess.trim() === '' ? `${prompt.player} passed.` : `${prompt.player} said ${guess}.`];
}

/** The way back to the last verdict, if the last turn had one. */
export function reopening({session, goTo}: Pick<StageProps, 'session' | 'goTo'>): Handler {
	const last = session.answers.at(-1);
	return last && !last.prompt.isShowing && !session.step.prompt?.isSteal && (() => goTo({name: 'verdict'}));
}
