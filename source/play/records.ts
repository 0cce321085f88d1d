import type {CardId} from '../model/card-id.js';
import type {Progress} from '../progress/progress.js';
import {bestOf, figureOf} from '../progress/statistics/best-games.js';
import type {GameSession} from './game-session.js';

/** `best` is the deck's best score or longest run, this game included. `isBest` says that this game has beaten an earlier one. */
export type Records = {best?: number; isBest?: boolean};

const sampleSize = 7;

/** Records a whole game of one deck, or a run at the Sphinx. */
export function recordGame(session: GameSession, progress: Progress): Records {
	const {request, step, mode, turns, score, direction} = session;
	const {keeps} = mode;
	const decks = request.review || request.only ? [] : request.decks();
	const counts =
		keeps === 'run'
			? decks.length > 0 && (step.endingNow?.() ?? step).isWon
			: decks.length === 1 && !step.prompt && turns.length > 0;
	if (!counts || !session.isRecorded || session.original !== request) return {};
	const ids = (): CardId[] => decks.flatMap(deck => deck.cards.map(({id}) => id));
	const before = keeps && bestOf(keeps, ids, progress.read(log => log.games()) ?? []);
	const cards = turns.slice(0, sampleSize).map(({card}) => direction.writtenForm(card).id);
	progress.record({kind: 'game', mode: request.options.mode, cards, correct: score.correct, total: score.total});
	if (!keeps) return {};
	const figure = figureOf(keeps, score);
	return {best: Math.max(figure, before ?? 0), isBest: before !== undefined && figure > before};
}
