import {meanBy} from 'es-toolkit';
import type {ReactNode} from 'react';
import type {Standing} from '../../../model/game.js';
import {formatPercent} from '../../../model/score.js';
import type {GameSession} from '../../../play/game-session.js';
import {inBatches} from '../../../support/collections.js';
import {Lines} from '../../components/lines.js';
import {cellsFor} from '../../layout/bars.js';
import {bold, fit, type Line, muted, type Span, widthOf} from '../../layout/line.js';

/** Right, wrong and still to come, told apart by their shade as well as their colour. */
function shares({score: {correct, total}, done, step}: GameSession, width: number): Line {
	// A miss shows at once, though its card is not finished with.
	const played = cellsFor(Math.max(done, Math.min(total, 1)), step.length, width);
	const right = cellsFor(correct, total, played);
	return [
		{text: '█'.repeat(right), tone: 'good'},
		{text: '▓'.repeat(played - right), tone: 'bad'},
		muted('░'.repeat(width - played)),
	];
}

const heights = '·▂▄▆█';

/** A column for each card, as high as its step. Where there is no room for that, for each few cards. */
function columns(standings: readonly Standing[], width: number): Line {
	const groups = [...inBatches(standings, Math.max(1, Math.ceil(standings.length / width)))];
	const room = Math.min(4, Math.floor(width / groups.length));
	const spans = groups.map((group): Span => {
		const share = meanBy(group, standing => standing.share);
		const sign = heights.charAt(Math.floor(share * (heights.length - 1)));
		return {
			text: sign.repeat(Math.max(1, room - 1)).padEnd(room),
			tone: share === 1 ? 'good' : share > 0 ? 'accent' : 'muted',
		};
	});
	return fit(spans, width);
}

export function ScoreBar({session, width}: {session: GameSession; width: number}): ReactNode {
	const {streak, step} = session;
	const {correct, total, percent} = session.score;
	const figures: Line = [
		{text: `  ✓ ${correct}`, tone: 'good'},
		{text: `  ✗ ${total - correct}`, tone: 'bad'},
		bold((total === 0 ? '' : formatPercent(percent)).padStart(6)),
		muted(width < 60 ? '' : (streak > 1 ? `   streak ${streak}` : '').padEnd(12)),
	];
	const barWidth = width - widthOf(figures);
	const bar = step.standings ? columns(step.standings, barWidth) : shares(session, barWidth);
	return <Lines lines={[[...bar, ...figures]]} width={width} />;
}
