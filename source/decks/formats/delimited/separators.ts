// Works out what stands between a card's cells, and between two cards. Quizlet lets its user choose both.

import {maxBy} from 'es-toolkit';
import {countOf, groupBy} from '../../../support/collections.js';
import {fieldsNamedBy} from '../../tables/field-names.js';
import {splitRows} from './rows.js';

/** In a list that `isAligned`, tabs line the answers up, and so the separator is not always written alike. */
export type Separators = {betweenCells: string; betweenCards: string; isAligned?: boolean};

/** `text` is without the comments at its top, and `isCut` says that the file goes on. */
type Sample = {text: string; lines: readonly string[]; isCut: boolean};

type Cells = {cells: readonly string[]; isQuoted?: boolean};

const sampleLength = 20_000;
const sampleLines = 60;

// How much each separator is trusted beyond how well it fits. The rarer it is in ordinary text, the more.
const trust = new Map([
	['\t', 0.3],
	[';', 0.06],
	['|', 0.06],
	[',', 0.04],
	[': ', 0.025],
	['/', -0.1],
	[':', -0.15],
	['=', -0.15],
]);

const markerTrust = 0.03;

/** A word in signs such as `#END_TERM#` or `<sep>`, a sign between spaces, a run such as `---` or `=>`, or a rare sign. */
const marker =
	/([#@%$|=~*_-]{1,4})[A-Z][A-Z_]{1,20}\1|[<[{]{1,2}\/?[A-Za-z_]{2,20}[>\]}]{1,2}| [-–—=:~→] |(?<![-=:~>|;*@#])[-=:~>|;*@#]{2,5}(?![-=:~>|;*@#])|(?<!:)([/\\%$+^_§=:~>|;*@#-])\2{1,19}|[–—→~|§¶]/g;

const markerLine = /^(?:[^\s\p{L}\d,]{1,24}|[A-Z_]{3,24}|[#@%$<[{]+[\w-]{2,20}[#@%$>\]}]+)$/u;

function commonMarkers(lines: readonly string[]): string[] {
	const found = lines.flatMap(line => (markerLine.test(line) ? line : (line.match(marker) ?? [])));
	return [...groupBy(found, String)]
		.sort(([, one], [, other]) => other.length - one.length)
		.slice(0, 4)
		.map(([sign]) => sign);
}

export function commonest(counts: readonly number[]): number[] {
	const groups = [...groupBy(counts, count => count)];
	const most = Math.max(...groups.map(([, group]) => group.length));
	return groups.filter(([, group]) => group.length === most).map(([count]) => count);
}

/** Cards that are not lines must be beyond doubt, as a sign that stands in every line can be made to fit. */
function areCards(rows: readonly Cells[], {text, lines}: Sample, {betweenCells, betweenCards}: Separators): boolean {
	// Two sentences with a comma in each are no deck.
	const least = /^(?:[,;]|\n\n)$/.test(betweenCards) && !text.trimEnd().endsWith(betweenCards) ? 3 : 2;
	const isOnOwnLine = text.includes(`\n${betweenCells}\n`);
	const isCard = ({cells: [term = '', ...rest]}: Cells): boolean =>
		term.trim() !== '' &&
		rest.join('').trim() !== '' &&
		(rest.length === 1 || (betweenCells === ',' && !rest.join().includes('\n'))) &&
		(isOnOwnLine || !term.includes('\n'));
	const splitLines = countOf(lines, line => line.includes(betweenCells) && line !== betweenCells);
	const isByLine = splitLines >= lines.length * 0.8 && rows.length <= lines.length * 1.5;
	return (
		rows.length >= least &&
		(!isByLine || /^[^\p{Ll}\s]{2,}$/u.test(betweenCards)) &&
		// With the two separators mixed up, all but the first card would fit too.
		isCard(rows[0] as Cells) &&
		countOf(rows, isCard) >= rows.length * 0.85
	);
}

function rowsOf(sample: Sample, separators: Separators): Cells[] {
	const {betweenCells, betweenCards} = separators;
	if (betweenCards === '\n') return splitRows(sample.lines.slice(0, sampleLines).join('\n'), betweenCells);
	const cards = sample.text.split(betweenCards).slice(0, sample.isCut ? -1 : undefined);
	const rows = cards.flatMap(card => (card.trim() === '' ? [] : {cells: card.trim().split(betweenCells)}));
	return areCards(rows, sample, separators) ? rows : [];
}

/** Higher for separators that split more of the cards more evenly. */
function fit(sample: Sample, separators: Separators): number {
	const {betweenCells: separator, betweenCards} = separators;
	const rows = rowsOf(sample, separators);
	const split = rows.filter(row => row.cells.length > 1);
	if (split.length === 0) return Number.NEGATIVE_INFINITY;
	const share = (counts: (row: Cells) => unknown): number => countOf(split, counts) / rows.length;
	const [width] = commonest(split.map(row => row.cells.length));
	const isProse = (row: Cells): boolean =>
		/^[,;]$/.test(separator) && row.cells.slice(1).every(cell => cell.startsWith(' '));
	// Doubled, as in `a||b`, the mark is only half of the real separator.
	const isHalf = (row: Cells): boolean => row.cells[1] === '' && separator !== '\t';
	return (
		Number(betweenCards !== '\n') +
		share(() => true) * (0.7 + (trust.get(separator) ?? (/^\W+[a-z]/.test(separator) ? 0 : markerTrust))) +
		0.2 * share(row => row.cells.length === width) +
		0.1 * share(row => row.isQuoted || row.cells.slice(0, -1).some(cell => cell.trimEnd().endsWith('?'))) -
		0.025 * share(isProse) -
		0.1 * share(isHalf) +
		(split[0] && fieldsNamedBy(split[0].cells.slice(0, 100)) ? 0.3 : 0)
	);
}

/** `word⇥⇥- meaning`, where tabs line the dashes up. */
function isAligned(lines: readonly string[]): boolean {
	const withDash = countOf(lines, line => /^[^\t]+\t+ *[-–—=:][ \t]+[^\t]+$/.test(line));
	const areTabsUneven =
		lines.every(line => /^[^\t]+\t+[^\t]+$/.test(line)) && lines.some(line => line.includes('\t\t'));
	return withDash * 2 > lines.length || areTabsUneven;
}

/** `usual` stands between the cells when nothing fits. With `areLines`, each card is known to be a line. */
export function guessSeparators(whole: string, usual: string, areLines = false): Separators {
	const declared = /^"?sep=(.)/i.exec(whole)?.[1];
	if (declared) return {betweenCells: declared, betweenCards: '\n'};
	const text = whole.slice(0, sampleLength).replace(/^(?:# .*\n)+(?=.)/, '');
	const filled = text.split('\n').filter(line => line.trim() !== '');
	const lines = filled.some(line => !line.startsWith('# ')) ? filled.filter(line => !line.startsWith('# ')) : filled;
	const trimmed = lines.map(line => line.trim());
	// Quotes around cells are CSV's way to hold a line break.
	const isCsv = areLines || (/(?:^|[,;\t])"[^"]*"(?:[,;\t]|$)/m.test(text) && /^"|[,;\t]"[^"\n]*$/m.test(text));
	if (!isCsv && isAligned(trimmed))
		return {betweenCells: lines.some(line => /\t *-/.test(line)) ? '\t- ' : '\t', betweenCards: '\n', isAligned: true};

	const markers = commonMarkers(trimmed.slice(0, sampleLines));
	const present = (signs: readonly string[]): string[] => [...new Set(signs)].filter(sign => text.includes(sign));
	const byLine = [usual, ...present([...trust.keys(), ...markers])].map(betweenCells => ({
		betweenCells,
		betweenCards: '\n',
	}));
	const cardEnds = isCsv ? [] : present([...markers.filter(sign => !/^ |^[–—→~]$/.test(sign)), '\n\n', ';']);
	const others = cardEnds.flatMap(betweenCards =>
		present([...markers, '\t', ' - ', ','])
			.filter(betweenCells => !betweenCells.includes(betweenCards) && !betweenCards.includes(betweenCells))
			.map(betweenCells => ({betweenCells, betweenCards})),
	);
	const sample = {text, lines, isCut: whole.length > sampleLength};
	return maxBy([...byLine, ...others], separators => fit(sample, separators)) as Separators;
}
