import type {ReactNode} from 'react';
import {formatPercent, type Score} from '../../../model/score.js';
import {Lines} from '../../components/lines.js';
import {cellsFor} from '../../layout/bars.js';
import {bold, type Line, muted, widthOf} from '../../layout/line.js';

type Props = {score: Score; length: number; streak: number; width: number};

/** Right, wrong and still to come, told apart by their shade as well as their colour. */
export function ScoreBar({score: {correct, total, percent}, length, streak, width}: Props): ReactNode {
	const figures: Line = [
		{text: `  ✓ ${correct}`, tone: 'good'},
		{text: `  ✗ ${total - correct}`, tone: 'bad'},
		bold((total === 0 ? '' : formatPercent(percent)).padStart(6)),
		muted(width < 60 ? '' : (streak > 1 ? `   streak ${streak}` : '').padEnd(12)),
	];
	const barWidth = width - widthOf(figures);
	const played = cellsFor(total, length, barWidth);
	const right = cellsFor(correct, total, played);
	const bar: Line = [
		{text: '█'.repeat(right), tone: 'good'},
		{text: '▓'.repeat(played - right), tone: 'bad'},
		muted('░'.repeat(barWidth - played)),
	];
	return <Lines lines={[[...bar, ...figures]]} width={width} />;
}
