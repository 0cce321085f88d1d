import {meanBy} from 'es-toolkit';
import type {Standing} from '../../../model/game.js';
import {formatPercent, type Score} from '../../../model/score.js';
import type {GameSession} from '../../../play/game-session.js';
import {rivalsIn} from '../../../play/players.js';
import {byPlayer, resultOf, tallyOf} from '../../../play/result.js';
import {inBatches} from '../../../support/collections.js';
import {cellBar, cellsFor} from '../../layout/bars.js';
import {bold, fit, type Line, muted, widthOf} from '../../layout/line.js';

/** Right, wrong and still to come, told apart by their shade as well as their colour. */
function shares({correct, total}: Omit<Score, 'percent'>, done: number, length: number, width: number): Line {
	// A miss shows at once, though its card is not finished with.
	const played = cellsFor(Math.max(done, Math.min(total, 1)), length, width);
	const right = cellsFor(correct, total, played);
	return [
		{text: '█'.repeat(right), tone: 'good'},
		{text: '▓'.repeat(played - right), tone: 'bad'},
		muted('░'.repeat(width - played)),
	];
}

const heights = '·▂▄▆█';

/** A column for each card, as high as its step. */
function columns(standings: readonly Standing[], width: number): Line {
	return cellBar(standings, width, group => {
		const share = meanBy(group, standing => standing.share);
		return {
			text: heights.charAt(Math.floor(share * (heights.length - 1))),
			tone: share === 1 ? 'good' : share > 0 ? 'accent' : 'muted',
		};
	});
}

function ownBar({streak, step, score, done}: GameSession, width: number): Line {
	const {correct, total, percent} = score;
	const figures: Line = [
		{text: `  ✓ ${correct}`, tone: 'good'},
		{text: `  ✗ ${total - correct}`, tone: 'bad'},
		bold((total === 0 ? '' : formatPercent(percent)).padStart(6)),
		muted(width < 60 ? '' : (streak > 1 ? `   streak ${streak}` : '').padEnd(12)),
	];
	const room = width - widthOf(figures);
	return [...(step.standings ? columns(step.standings, room) : shares(score, done, step.length, room)), ...figures];
}

/** One for each player, with a mark at the one who is `onTurn`. In a low window they stand two in a row. */
export function scoreBars(
	session: GameSession,
	{width, isLow}: {width: number; isLow: boolean},
	onTurn?: string,
): Line[] {
	const players = rivalsIn(session.request.options);
	if (players.length === 0) return [ownBar(session, width)];
	const barWidth = isLow ? (width - 1) >> 1 : width;
	const nameWidth = Math.min(Math.max(...players.map(name => widthOf([name]))), Math.floor(barWidth / 3));
	const bars = byPlayer(resultOf(session)).map(({player = '', ...own}): Line => {
		const tally = tallyOf(own);
		const name = fit(player === onTurn ? [bold(`❯ ${player}`, 'accent')] : [`  ${player}`], nameWidth + 2);
		const figures: Line = [
			{text: ` ✓ ${tally.correct}`.padEnd(5), tone: 'good'},
			{text: isLow ? '' : ` ✗ ${tally.total - tally.correct}`.padEnd(5), tone: 'bad'},
		];
		const length = Math.max(tally.total, Math.ceil(session.step.length / players.length));
		return [
			...name,
			' ',
			...shares(tally, tally.total, length, barWidth - nameWidth - 3 - widthOf(figures)),
			...figures,
		];
	});
	return [...inBatches(bars, isLow ? 2 : 1)].map(([first = [], second]) =>
		second ? [...first, ' ', ...second] : first,
	);
}
