import type {ReactNode} from 'react';
import type {DeckCounts, Totals} from '../../../catalogue/deck-summary.js';
import {formatPercent} from '../../../model/score.js';
import {formatCount} from '../../../support/text.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import type {Cursor} from '../../hooks/use-cursor.js';
import {accent, bold, fit, type Line, muted, type Span, spaces, spread, textWidth, widthOf} from '../../layout/line.js';
import {cutApart} from '../../layout/names.js';
import {wrap} from '../../layout/wrap.js';
import type {PickerRow} from './rows.js';

type Props = {
	rows: readonly PickerRow[];
	cursor: Cursor;
	totals?: Totals;
	imported: ReadonlySet<string>;
	advice?: string;
	width: number;
	height: number;
};

/** In a narrower list, or one that needs the room for names, the best score is in the preview only. */
const leastWidthForBest = 44;

/** The panel's border and the column heads take the rest. */
export function visibleRows(height: number): number {
	return height - 3;
}

/** The border, the cursor and the columns of figures take this much. */
const besideNames = 31;

/** The width at which no name is cut. */
export function widthWantedBy(rows: readonly PickerRow[]): number {
	const widthOfName = ({name, depth, kind}: PickerRow): number =>
		textWidth(name) + depth * 2 + (kind === 'folder' ? 2 : 0);
	return rows.reduce((widest, row) => Math.max(widest, widthOfName(row)), 0) + besideNames;
}

export function DeckList({rows, cursor, totals, imported, advice, width, height}: Props): ReactNode {
	const inner = innerWidth(width);
	const cardsWidth = Math.max(5, formatCount(totals?.get('')?.cards ?? 0).length);
	const dueWidth = Math.max(5, formatCount(totals?.get('')?.due ?? 0).length + 2);
	const newWidth = Math.max(5, formatCount(totals?.get('')?.today.new ?? 0).length + 2);
	const hasBest = inner >= leastWidthForBest && widthWantedBy(rows) <= width;
	const names = rows.map(({name}) => name);
	const columns = (cards: Line, due: Line, fresh: Line, best: Line): Line => [
		...fit(cards, cardsWidth, 'right'),
		...fit(due, dueWidth, 'right'),
		...fit(fresh, newWidth, 'right'),
		...(hasBest ? fit(best, 6, 'right') : []),
	];
	const inTodaysReview = new Set(totals?.get('')?.queue.paths);
	const figures = (counts?: DeckCounts, best?: number, isWaiting = false): Line => {
		if (!counts) return columns([muted('…')], [], [], []);
		const cards = formatCount(counts.cards);
		const score = best === undefined ? '' : formatPercent(best);
		if (counts.isPaused)
			return [
				cards.padStart(cardsWidth),
				...fit([muted('paused')], dueWidth + newWidth, 'right'),
				...(hasBest ? fit([score], 6, 'right') : []),
			];
		if (!counts.today) return columns([cards], [muted('…')], [], [score]);
		const due = counts.due ? accent(formatCount(counts.due)) : muted('·');
		const fresh = counts.today.new > 0 ? formatCount(counts.today.new) : '·';
		return columns([cards], [due], [isWaiting || counts.today.new === 0 ? muted(fresh) : fresh], [score]);
	};
	const describe = (row: PickerRow): {sign?: Span; right: Line} => {
		if (row.kind === 'new') return {sign: muted('+ '), right: []};
		if (row.kind === 'package')
			return {right: [muted(imported.has(row.item.found.path) ? 'imported' : 'Anki package')]};
		if (row.kind === 'folder' || row.kind === 'parts') {
			const counts = totals?.get(row.path);
			return {right: totals && !counts ? [] : figures(counts)};
		}
		const {summary} = row.item;
		const unread = summary?.problems?.unread;
		const right =
			unread && summary?.cards === 0
				? [muted(unread)]
				: figures(summary, summary?.best, !inTodaysReview.has(row.item.found.path));
		return {sign: unread ? bold('! ', 'bad') : summary?.hasDoubt ? accent('? ') : undefined, right};
	};
	const lines = rows.slice(cursor.top, cursor.top + visibleRows(height)).map((row, offset) => {
		const {sign, right} = describe(row);
		// In a narrow list, deep names matter more than how deep they are.
		const indent = spaces(Math.min(row.depth * 2, inner >> 2));
		const arrow = row.kind === 'folder' && row.path ? (row.isFolded ? '▸ ' : '▾ ') : '';
		const isSelected = cursor.top + offset === cursor.index;
		const name = cutApart(row.name, names, inner - widthOf([indent, arrow, ...right]) - (isSelected && sign ? 6 : 4));
		return spread(
			isSelected
				? [
						bold(`❯ ${indent}${arrow}${name}`, 'accent'),
						row.kind === 'deck' && sign ? {...sign, text: ` ${sign.text.trim()}`} : '',
					]
				: [sign ?? '  ', indent, muted(arrow), name],
			right,
			inner,
		);
	});
	const heads = advice
		? []
		: [spread([], columns([muted('Cards')], [muted('Due')], [muted('New')], [muted('Best')]), inner)];
	const below = advice ? [...(lines.length > 0 ? [[]] : []), ...wrap([advice], inner)] : [];
	const corner = rows.length > visibleRows(height) ? `${cursor.index + 1} of ${rows.length}` : undefined;
	return (
		<Panel title="Decks" width={width} height={height} corner={corner}>
			<Lines lines={[...heads, ...lines, ...below].slice(0, height - 2)} width={inner} />
		</Panel>
	);
}
