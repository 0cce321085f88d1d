import {join} from 'node:path';
import {sumBy} from 'es-toolkit';
import type {ReactNode} from 'react';
import type {Catalogue} from '../../../catalogue/catalogue.js';
import {type CatalogueItem, isIn, nameOf} from '../../../catalogue/catalogue-item.js';
import type {Figures, Overview} from '../../../catalogue/overview.js';
import {shortPath} from '../../../catalogue/places.js';
import {foldersOf} from '../../../decks/folder.js';
import {formatPercent} from '../../../model/score.js';
import {type Mastery, mergeMastery} from '../../../progress/statistics/statistics.js';
import {groupBy} from '../../../support/collections.js';
import {describeDay, today} from '../../../support/day.js';
import {formatCount, plural} from '../../../support/text.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {briefExamLine, examLines} from '../../layout/exam-lines.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {masteryChart} from '../../layout/statistics-report.js';
import {wrap} from '../../layout/wrap.js';
import type {PickerRow} from './rows.js';
import {nameUnder} from './rows.js';

type Room = {width: number; height: number};

type Decks = {catalogue: Catalogue; overview: Overview};

/** `whole` has each card once, where the parts share some. */
function chart(head: Line[], parts: readonly Mastery[], {width, height}: Room, whole = parts): Line[] {
	const known = sumBy(whole, part => part.known);
	const cards = sumBy(whole, part => part.cards);
	if (cards === 0) return head;
	const suspended = sumBy(whole, part => part.suspended ?? 0);
	const apart = suspended > 0 ? ` · ${formatCount(suspended)} suspended` : '';
	const foot = wrap(
		[`${formatCount(known)} known · ${formatCount(cards - known - suspended)} to learn${apart}`],
		width,
	);
	const room = Math.max(1, height - head.length - 2 - foot.length);
	const shown = parts.length > room ? parts.slice(0, room - 1) : parts;
	const more = parts.length > room ? [[muted(`and ${parts.length - shown.length} more`)]] : [];
	return [...head, [], ...masteryChart(shown, width), ...more, [], ...foot];
}

function planLines(counts: Figures | undefined, width: number): Line[] {
	const [nearest, ...later] = (!counts?.isPaused && counts?.exams) || [];
	if (!nearest) return [];
	return [[], ...[...examLines(nearest), ...later.slice(0, 2).map(briefExamLine)].flatMap(line => wrap(line, width))];
}

/** Why a deck shows new cards that the review of all decks lacks. */
function waitingLines(item: CatalogueItem, overview: Overview, width: number): Line[] {
	const figures = overview.figuresOf(item);
	if (figures?.isLeftOut)
		return wrap(
			[
				muted('Reviews of its folder leave it out. '),
				accent('enter'),
				muted(' shows how it is read, for you to confirm.'),
			],
			width,
		);
	const queue = overview.folders?.get('')?.queue;
	const isWaiting =
		figures?.today?.new && !figures.isPaused && queue?.every(card => card.file.path !== item.found.path);
	return isWaiting
		? wrap([muted("Not in today's review of all decks. "), accent('r'), muted(' here starts on its new cards.')], width)
		: [];
}

function deckLines(item: CatalogueItem, overview: Overview, room: Room): Line[] {
	const {found, indexed} = item;
	const figures = overview.figuresOf(item);
	if (!indexed || !figures) return [[muted('Reading…')]];
	const played = figures.lastPlayed === undefined ? '' : `played ${describeDay(figures.lastPlayed, today())}`;
	const best = figures.best === undefined ? '' : ` · best ${formatPercent(figures.best)}`;
	const head: Line[] = wrap([muted(found.relativePath)], room.width).slice(0, 2);
	if (played) head.push([muted(played + best)]);
	const {problems} = indexed;
	if (problems)
		head.push([
			problems.unread ? bold(problems.unread, 'bad') : plural(problems.count, 'warning'),
			muted(' · press '),
			accent('!'),
		]);
	if (indexed.cards > 0)
		return chart(
			[...head, ...waitingLines(item, overview, room.width), ...planLines(figures, room.width)],
			figures.categories ?? [],
			room,
		);
	const advice = problems ? [problems.first] : ['No cards yet. Press ', accent('a'), ' to add some.'];
	return [...head, [], ...wrap(advice, room.width)];
}

/** What the folder holds, with each folder inside it as one part. */
function folderLines({catalogue, overview}: Decks, folder: string, room: Room): Line[] {
	const decks = catalogue.items.filter(item => isIn(folder, item) && item.indexed?.cards);
	if (decks.length === 0 && !overview.folders) return [[muted('Looking for decks…')]];
	const depth = folder === '' ? 0 : folder.split('/').length;
	const start = folder === '' ? '' : `${folder}/`;
	const parts = [...groupBy(decks, item => foldersOf(item.found)[depth] ?? item.found.whole ?? item)].map(
		([part, inside]): Mastery => {
			const categories = inside.flatMap(item => overview.figuresOf(item)?.categories ?? []);
			const first = inside[0] as CatalogueItem;
			const isFolder = typeof part === 'string' && part !== first.found.whole;
			return {
				category: nameUnder(start, isFolder ? `${part}/` : nameOf(first)),
				cards: sumBy(categories, category => category.cards),
				known: sumBy(categories, category => category.known),
				suspended: sumBy(categories, category => category.suspended ?? 0),
			};
		},
	);
	const path = shortPath(join(catalogue.folder, folder));
	const count = plural(new Set(decks.map(({found}) => found.whole ?? found)).size, 'deck');
	const pathWidth = room.width - count.length - 4;
	const head = [
		[muted(`${count} in ${path.length > pathWidth ? `…${path.slice(1 - pathWidth)}` : path}`)],
		...planLines(overview.folders?.get(folder), room.width),
	];
	return chart(
		head,
		parts.filter(part => part.cards > 0),
		room,
		overview.folders?.get(folder)?.categories ?? [],
	);
}

function partsLines({catalogue, overview}: Decks, whole: string, room: Room): Line[] {
	const parts = catalogue.items.filter(item => isIn(whole, item));
	if (parts.some(({indexed}) => !indexed)) return [[muted('Reading…')]];
	const head = [
		[muted(`${whole}, in ${plural(parts.length, 'part')}`)],
		...planLines(overview.folders?.get(whole), room.width),
	];
	return chart(head, mergeMastery(parts.flatMap(part => overview.figuresOf(part)?.categories ?? [])), room);
}

function contentOf(row: PickerRow | undefined, decks: Decks, room: Room): [title: string, lines: Line[]] {
	const {catalogue, overview} = decks;
	if (!row) return ['', []];
	if (row.kind === 'folder') return [row.name, folderLines(decks, row.path, room)];
	if (row.kind === 'parts') return [row.name, partsLines(decks, row.path, room)];
	if (row.kind === 'new')
		return [
			'New deck',
			wrap([`Name it and type in its cards. It is saved in ${shortPath(catalogue.folder)}.`], room.width),
		];
	if (row.kind === 'deck') return [row.name, deckLines(row.item, overview, room)];
	if (overview.notices.imported.has(row.item.found.path))
		return [row.name, wrap(['This package is imported, and can be moved out of the folder.'], room.width)];
	return [
		row.name,
		wrap(['An Anki package. Press ', accent('enter'), ' to turn it into decks, with its history.'], room.width),
	];
}

export function Preview({row, width, height, ...decks}: {row?: PickerRow} & Decks & Room): ReactNode {
	const room = {width: innerWidth(width), height: height - 2};
	const [title, lines] = contentOf(row, decks, room);
	return (
		<Panel title={title} width={width} height={height}>
			<Lines lines={lines.slice(0, room.height)} width={room.width} />
		</Panel>
	);
}
