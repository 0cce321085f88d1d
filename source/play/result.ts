// How a game or a test came out, as its results and its report give it.

import type {CardId} from '../model/card-id.js';
import type {Prompt} from '../model/game.js';
import {pointsFor} from '../model/points.js';
import {describeScore, formatPercent, type Score, toScore} from '../model/score.js';
import {groupByCategory} from '../support/category.js';
import {plural} from '../support/text.js';
import type {GameSession} from './game-session.js';
import type {RecordedTurn} from './recorded-turn.js';
import {secondChanceIn} from './second-chances.js';

export type Mark = 'right' | 'wrong' | 'unanswered' | 'to be marked';

/** `remark` says what else bore on the mark, such as a hint. */
export type Answered = Prompt & {guess: string; picks?: readonly string[]; mark: Mark; remark?: string};

export type Result = {
	title: string;
	mode: string;
	names: readonly string[];
	/** These three are in milliseconds. */
	startedAt: number;
	taken: number;
	limit?: number;
	/** Whether a question counts for its points, and not for one. */
	hasPoints: boolean;
	answers: readonly Answered[];
	/** Who won, in a game that can be won. */
	ending?: string;
	/** All that a reader of the score should know, a sentence each. */
	remarks: readonly string[];
};

/** The `percent` is of the points. */
export type Tally = Score & {earned: number; possible: number};

type Marked = Pick<Result, 'answers' | 'hasPoints'>;

/** Without the answers that are still to be marked. A steal that fails costs nothing. */
export function tallyOf({answers, hasPoints}: Marked): Tally {
	const marked = answers.filter(({mark, isSteal}) => (isSteal ? mark === 'right' : mark !== 'to be marked'));
	const right = marked.filter(({mark}) => mark === 'right');
	const earned = hasPoints ? pointsFor(right) : right.length;
	const possible = hasPoints ? pointsFor(marked) : marked.length;
	return {correct: right.length, total: marked.length, percent: toScore(earned, possible).percent, earned, possible};
}

export function tallyOn(cards: ReadonlySet<CardId>, {answers, hasPoints}: Marked): Tally {
	return tallyOf({answers: answers.filter(({card}) => cards.has(card.id)), hasPoints});
}

/** In the order first asked. A category that has no mark yet is left out. */
export function talliesByCategory({answers, hasPoints}: Marked): Array<Tally & {category: string}> {
	return [...groupByCategory(answers, ({card}) => card.category)]
		.map(([category, own]) => ({category, ...tallyOf({answers: own, hasPoints})}))
		.filter(({total}) => total > 0);
}

/** One part for each of several players, or else one for all. */
export function byPlayer(result: Result): Array<Marked & {player?: string}> {
	const {names, answers, hasPoints} = result;
	if (names.length < 2) return [result];
	return names.map(player => ({player, hasPoints, answers: answers.filter(answer => answer.player === player)}));
}

export function describeTally({answers, hasPoints}: Marked): string[] {
	const tally = tallyOf({answers, hasPoints});
	const open = answers.filter(({mark}) => mark === 'to be marked');
	const worth = hasPoints ? `, worth ${plural(pointsFor(open), 'point')},` : '';
	const inPoints = `You had ${tally.earned} out of ${plural(tally.possible, 'point')} for a total score of ${formatPercent(tally.percent)}.`;
	return [
		...(tally.total === 0 ? [] : [hasPoints ? inPoints : describeScore(tally)]),
		...(open.length === 0
			? []
			: [
					`${plural(open.length, 'answer')}${worth} ${open.length === 1 ? 'is' : 'are'} to be marked, apart from the score.`,
				]),
	];
}

const leastForPerfect = 2;

/** Every answer was right, and there is nothing to hold against that. */
export function isPerfect({answers, remarks, names}: Result): boolean {
	const isClean = answers.every(({mark}) => mark === 'right');
	return isClean && answers.length >= leastForPerfect && remarks.length === 0 && names.length < 2;
}

export const outOfTime = 'Time ran out.';

function remarkOn(answer: RecordedTurn): string | undefined {
	const {turn, prompt, isJudged, isOverturned, wasHinted, wasRetried} = answer;
	if (secondChanceIn(answer) === 'overturned') return `overturned from ${turn.isCorrect ? 'wrong' : 'right'}`;
	if (isJudged || isOverturned) return "by the player's own verdict";
	return prompt.isSteal ? 'a steal' : wasHinted ? 'with a hint' : wasRetried ? 'at the second try' : undefined;
}

export function resultOf(session: GameSession): Result {
	const {request, mode, clock, step, answers} = session;
	const left = step.prompt && !step.board ? step.length - session.done : 0;
	const unplayed = `${plural(left, 'card was', 'cards were')} not played.`;
	return {
		title: request.title,
		mode: session.original === request ? mode.title : 'Retry of the missed cards',
		names: request.options.players ?? [],
		startedAt: clock.startedAt,
		taken: clock.taken,
		limit: clock.limit,
		hasPoints: false,
		ending: step.ending,
		answers: answers
			.filter(({isShown}) => !isShown)
			.map(answer => ({
				...answer.prompt,
				card: answer.turn.card,
				guess: answer.turn.guess,
				picks: answer.picks,
				mark: answer.turn.isCorrect ? 'right' : 'wrong',
				remark: remarkOn(answer),
			})),
		remarks: [
			...(session.isOutOfTime ? [outOfTime] : []),
			...(left > 0 ? [unplayed] : []),
			...session.secondChances.describe(answers),
		],
	};
}
