import {countOf, groupBy, maxBy} from '../../../support/collections.js';
import {fieldsNamedBy} from '../../tables/field-names.js';
import {type Row, splitRows} from './rows.js';

const sampleLines = 60;
const sampleLength = 20_000;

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
const customTrust = 0.03;

/** Runs of symbols such as `---` or `=>`, and single ones between spaces. */
function customSeparators(sample: string): string[] {
	const runs =
		sample.match(
			/ [-–—=:~→] |(?<![-=:~>|;*@#])[-=:~>|;*@#]{2,5}(?![-=:~>|;*@#])|(?<!:)([/\\%$+^_§=:~>|;*@#-])\1{1,19}|<(?:sep|tab|term|def|split)>|[#@%][A-Z_]{2,20}[#@%]|[–—→~]/g,
		) ?? [];
	return [...groupBy(runs, run => run)]
		.sort(([, one], [, other]) => other.length - one.length)
		.slice(0, 4)
		.map(([run]) => run);
}

export function commonest(counts: readonly number[]): number[] {
	const groups = [...groupBy(counts, count => count)];
	const most = Math.max(...groups.map(([, group]) => group.length));
	return groups.filter(([, group]) => group.length === most).map(([count]) => count);
}

function fit(sample: string, separator: string): number {
	const rows = splitRows(sample, separator).filter(row => !row.cells[0]?.startsWith('# '));
	const split = rows.filter(row => row.cells.length > 1);
	if (split.length === 0) return Number.NEGATIVE_INFINITY;
	const share = (counts: (row: Row) => unknown): number => countOf(split, counts) / rows.length;
	const [width] = commonest(split.map(row => row.cells.length));
	const isProse = (row: Row): boolean =>
		/^[,;]$/.test(separator) && row.cells.slice(1).every(cell => cell.startsWith(' '));
	// Doubled, as in `a||b`, the mark is only half of the real separator.
	const isHalf = (row: Row): boolean => row.cells[1] === '' && separator !== '\t';
	return (
		share(() => true) * (0.7 + (trust.get(separator) ?? customTrust)) +
		0.2 * share(row => row.cells.length === width) +
		0.1 * share(row => row.isQuoted || row.cells.slice(0, -1).some(cell => cell.trimEnd().endsWith('?'))) -
		0.025 * share(isProse) -
		0.1 * share(isHalf) +
		(split[0] && fieldsNamedBy(split[0].cells.slice(0, 100)) ? 0.3 : 0)
	);
}

/** The separator that splits the most lines the most evenly. */
export function findSeparator(text: string, usual: string): string {
	const declared = /^"?sep=(.)/i.exec(text)?.[1];
	if (declared) return declared;
	const lines = text.slice(0, sampleLength).split('\n');
	const sample =
		lines
			.filter(line => line !== '' && !line.startsWith('# '))
			.slice(0, sampleLines)
			.join('\n') || lines.join('\n');
	const present = [...trust.keys(), ...customSeparators(sample)].filter(separator => sample.includes(separator));
	// The usual one goes first, so it stands when nothing fits.
	return maxBy(new Set([usual, ...present]), separator => fit(sample, separator)) ?? usual;
}
