import {join} from 'node:path';
import type {ReactNode} from 'react';
import type {Catalogue} from '../../../catalogue/catalogue.js';
import {type CatalogueItem, isIn, nameOf} from '../../../catalogue/catalogue-item.js';
import type {DeckCounts} from '../../../catalogue/deck-summary.js';
import {shortPath} from '../../../catalogue/places.js';
import {foldersOf} from '../../../decks/folder.js';
import {formatPercent} from '../../../model/score.js';
import {type Mastery, mergeMastery} from '../../../progress/statistics.js';
import {groupBy, sumOf} from '../../../support/collections.js';
import {describeDay, today} from '../../../support/day.js';
import {formatCount, plural} from '../../../support/text.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {examLines} from '../../layout/exam-lines.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {masteryChart} from '../../layout/statistics-report.js';
import {wrap} from '../../layout/wrap.js';
import type {PickerRow} from './rows.js';
import {nameUnder} from './rows.js';

type Room = {width: number; height: number};

function chart(head: Line[], parts: readonly Mastery[], {width, height}: Room): Line[] {
	const known = sumOf(parts, part => part.known);
	const cards = sumOf(parts, part => part.cards);
	const room = Math.max(1, height - head.length - 3);
	const shown = parts.length > room ? parts.slice(0, room - 1) : parts;
	const more = parts.length > room ? [[muted(`and ${parts.length - shown.length} more`)]] : [];
	const foot = `${formatCount(known)} known · ${formatCount(cards - known)} to learn`;
	return [...head, [], ...masteryChart(shown, width), ...more, [], [foot]];
}

function planLines(counts: DeckCounts | undefined, width: number): Line[] {
	return counts?.exam && !counts.isPaused ? [[], ...examLines(counts.exam).flatMap(line => wrap(line, width))] : [];
}

/** Why a deck shows new cards that the review of all decks lacks. */
function waitingLines({found, summary}: CatalogueItem, {totals}: Catalogue, width: number): Line[] {
	if (summary?.isLeftOut)
		return wrap(
			[
				muted('Reviews of its folder leave it out. '),
				accent('enter'),
				muted(' shows how it is read, for you to confirm.'),
			],
			width,
		);
	const isWaiting =
		summary?.today?.new && !summary.isPaused && totals?.get('')?.queue.paths.includes(found.path) === false;
	return isWaiting
		? wrap([muted("Not in today's review of all decks. "), accent('r'), muted(' here starts on its new cards.')], width)
		: [];
}

function deckLines(item: CatalogueItem, catalogue: Catalogue, room: Room): Line[] {
	const {found, summary} = item;
	if (!summary) return [[muted('Reading…')]];
	const played = summary.lastPlayed === undefined ? '' : `played ${describeDay(summary.lastPlayed, today())}`;
	const best = summary.best === undefined ? '' : ` · best ${formatPercent(summary.best)}`;
	const head: Line[] = wrap([muted(found.relativePath)], room.width).slice(0, 2);
	if (played) head.push([muted(played + best)]);
	const {problems} = summary;
	if (problems)
		head.push([
			problems.unread ? bold(problems.unread, 'bad') : plural(problems.count, 'warning'),
			muted(' · press '),
			accent('!'),
		]);
	if (summary.cards > 0)
		return chart(
			[...head, ...waitingLines(item, catalogue, room.width), ...planLines(summary, room.width)],
			summary.categories,
			room,
		);
	const advice = problems ? [problems.first] : ['No cards yet. Press ', accent('a'), ' to add some.'];
	return [...head, [], ...wrap(advice, room.width)];
}

/** What the folder holds, with each folder inside it as one part. */
function folderLines(catalogue: Catalogue, folder: string, room: Room): Line[] {
	const decks = catalogue.items.filter(item => isIn(folder, item) && item.summary?.cards);
	if (decks.length === 0 && !catalogue.totals) return [[muted('Looking for decks…')]];
	const [depth, start] = folder === '' ? [0, ''] : [folder.split('/').length, `${folder}/`];
	const parts = [...groupBy(decks, item => foldersOf(item.found)[depth] ?? item.found.whole ?? item)].map(
		([part, inside]): Mastery => {
			const categories = inside.flatMap(item => item.summary?.categories ?? []);
			const first = inside[0] as CatalogueItem;
			const isFolder = typeof part === 'string' && part !== first.found.whole;
			return {
				category: nameUnder(start, isFolder ? `${part}/` : nameOf(first)),
				cards: sumOf(categories, category => category.cards),
				known: sumOf(categories, category => category.known),
			};
		},
	);
	const path = shortPath(join(catalogue.folder, folder));
	const count = plural(new Set(decks.map(({found}) => found.whole ?? found)).size, 'deck');
	const pathWidth = room.width - count.length - 4;
	const head = [
		[muted(`${count} in ${path.length > pathWidth ? `…${path.slice(1 - pathWidth)}` : path}`)],
		...planLines(catalogue.totals?.get(folder), room.width),
	];
	return decks.length > 0 ? chart(head, parts, room) : head;
}

function partsLines(catalogue: Catalogue, whole: string, room: Room): Line[] {
	const parts = catalogue.items.filter(item => isIn(whole, item));
	if (parts.some(({summary}) => !summary)) return [[muted('Reading…')]];
	const head = [
		[muted(`${whole}, in ${plural(parts.length, 'part')}`)],
		...planLines(catalogue.totals?.get(whole), room.width),
	];
	return chart(head, mergeMastery(parts.flatMap(({summary}) => summary?.categories ?? [])), room);
}

function contentOf(row: PickerRow | undefined, catalogue: Catalogue, room: Room): [title: string, lines: Line[]] {
	if (!row) return ['', []];
	if (row.kind === 'folder') return [row.name, folderLines(catalogue, row.path, room)];
	if (row.kind === 'parts') return [row.name, partsLines(catalogue, row.path, room)];
	if (row.kind === 'new')
		return [
			'New deck',
			wrap([`Name it and type in its cards. It is saved in ${shortPath(catalogue.folder)}.`], room.width),
		];
	if (row.kind === 'deck') return [row.name, deckLines(row.item, catalogue, room)];
	if (catalogue.imported.has(row.item.found.path))
		return [row.name, wrap(['This package is imported, and can be moved out of the folder.'], room.width)];
	return [
		row.name,
		wrap(['An Anki package. Press ', accent('enter'), ' to turn it into decks, with its history.'], room.width),
	];
}

export function Preview({row, catalogue, width, height}: {row?: PickerRow; catalogue: Catalogue} & Room): ReactNode {
	const room = {width: innerWidth(width), height: height - 2};
	const [title, lines] = contentOf(row, catalogue, room);
	return (
		<Panel title={title} width={width} height={height}>
			<Lines lines={lines.slice(0, room.height)} width={room.width} />
		</Panel>
	);
}
