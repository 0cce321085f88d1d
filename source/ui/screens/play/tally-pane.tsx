import {type ReactNode, useMemo} from 'react';
import {scoresByCategory} from '../../../model/score.js';
import type {GameSession} from '../../../play/game-session.js';
import {inBatches} from '../../../support/collections.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useStore} from '../../hooks/use-store.js';
import {bar} from '../../layout/bars.js';
import {type Line, muted, type Span, spread} from '../../layout/line.js';
import {cutApart} from '../../layout/names.js';

const paneWidth = 36;
const leastBodyWidth = 140;
const mostRowsOfMarks = 6;

/** What a wide terminal keeps beside the card, and what it leaves for the card. */
export function usePlayWidths(): {pane: number; table: number} {
	const {width} = useBodySize();
	const pane = width >= leastBodyWidth ? paneWidth : 0;
	return {pane, table: width - pane};
}

/** A mark for each turn, and a dot for each still to come. */
function markRows({answers, step, done}: GameSession, width: number): Line[] {
	const perRow = (width + 1) >> 1;
	const first = Math.max(0, Math.floor(answers.length / perRow) + 1 - mostRowsOfMarks) * perRow;
	const count = Math.min(answers.length + (step.prompt ? step.length - done : 0) - first, perRow * mostRowsOfMarks);
	const marks = Array.from({length: count}, (_, index): Span => {
		const answer = answers[first + index];
		if (!answer || answer.isShown) return muted(answer ? '○' : '·');
		return answer.turn.isCorrect ? {text: '✓', tone: 'good'} : {text: '✗', tone: 'bad'};
	});
	return [...inBatches(marks, perRow)].map(row => row.flatMap((mark, index) => [index > 0 ? ' ' : '', mark]));
}

function tallyLines(session: GameSession, width: number, height: number): Line[] {
	const marks = markRows(session, width);
	const scores = scoresByCategory(session.scoredTurns).slice(-Math.max(1, (height - marks.length - 1) >> 1));
	const names = scores.map(({category}) => category);
	const categories = scores.flatMap(({category, correct, total}) => {
		const figure = `${correct} / ${total}`;
		return [
			spread([cutApart(category, names, width - figure.length - 2)], [muted(figure)], width),
			bar(correct, total, width),
		];
	});
	return [...marks, ...(scores.length > 0 ? [[], ...categories] : [])].slice(0, height);
}

/** How the game has gone so far. It shows no card's text, which could give another's answer away. */
export function TallyPane({session, height}: {session: GameSession; height: number}): ReactNode {
	const version = useStore(session);
	const width = innerWidth(paneWidth);
	const lines = useMemo(() => tallyLines(session, width, height - 2), [version, session, width, height]);
	return (
		<Panel title="This game" width={paneWidth} height={height}>
			<Lines lines={lines} width={width} />
		</Panel>
	);
}
