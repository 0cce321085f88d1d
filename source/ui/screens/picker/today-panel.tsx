import type {ReactNode} from 'react';
import type {Catalogue} from '../../../catalogue/catalogue.js';
import {nameOf} from '../../../catalogue/catalogue-item.js';
import type {Overview} from '../../../catalogue/overview.js';
import type {CardOutline} from '../../../model/card.js';
import {streakOf} from '../../../progress/statistics/past.js';
import {groupBy} from '../../../support/collections.js';
import {today} from '../../../support/day.js';
import {excerpt, formatCount, plural} from '../../../support/text.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {heatmap} from '../../layout/heatmap.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {workLine} from './today.js';

/** Its lines, and its two edges. */
export const todayPanelHeight = 14;

const mostDecksNamed = 8;

/** The decks that today's cards come from, those with the most first. */
function sourcesLine(queue: readonly CardOutline[], {items}: Catalogue): Line {
	const largest = [...groupBy(queue, card => card.file.path)].sort(([, one], [, other]) => other.length - one.length);
	return largest.slice(0, mostDecksNamed).flatMap(([path, own], index) => {
		const item = items.find(({found}) => found.path === path);
		return [muted(index === 0 ? 'From ' : ' · '), excerpt(item ? nameOf(item) : '', 30), muted(` ${own.length}`)];
	});
}

/** Today's plan for all decks, the streak, and the answers of the last weeks. */
export function TodayPanel({
	catalogue,
	overview,
	width,
}: {
	catalogue: Catalogue;
	overview: Overview;
	width: number;
}): ReactNode {
	const inner = innerWidth(width);
	const day = today();
	const counts = overview.folders?.get('');
	const days = overview.activity ?? new Map();
	const hasWork = !!counts && !counts.isPaused && !!counts.queue?.length;
	const idle = days.has(day) ? bold('✓ Done for today', 'good') : 'Nothing is due.';
	const plan: Line[] = hasWork
		? [
				[...workLine(counts, overview.notices.answerTime), muted(' · '), accent('r'), muted(' starts it')],
				sourcesLine(counts.queue ?? [], catalogue),
			]
		: [[counts ? idle : muted('Counting…')], []];
	const streak: Line = [
		'Streak ',
		bold(plural(streakOf(days, day), 'day')),
		muted(` · ${formatCount(days.get(day) ?? 0)} answered today`),
	];
	return (
		<Panel title="Today" width={width} height={todayPanelHeight}>
			<Lines
				lines={[...plan, overview.activity ? streak : [], [], ...heatmap(day => days.get(day) ?? 0, day, inner)]}
				width={inner}
			/>
		</Panel>
	);
}
