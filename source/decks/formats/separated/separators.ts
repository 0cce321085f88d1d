// Quizlet lets its user choose what stands between two sides, and between two cards. This works out what they chose.

import {countOf, groupBy} from '../../../support/collections.js';

/** `sidesAt` finds the separator in a card's text, where it is not always written alike. */
export type Separators = {betweenSides: string; betweenCards: string; sidesAt?: RegExp};

const sampleLength = 20_000;
const markerSampleLength = 4000;

/** A run of signs, or a word in signs such as `#END_TERM#` or `<sep>`. */
const marker =
	/([#@%$|=~*_-]{1,4})[A-Z][A-Z_]{1,20}\1|[<[{]{1,2}\/?[A-Za-z_]{2,20}[>\]}]{1,2}|([-=~>|;*@#%/\\+^$:§])\2{1,19}|[|§¶]/g;

function commonMarkers(sample: string): string[] {
	const lineMarkers = sample.match(/^(?:[^\s\p{L}\d,]{1,24}|[A-Z_]{3,24}|[#@%$<[{]+[\w-]{2,20}[#@%$>\]}]+)$/gmu) ?? [];
	const groups = [...groupBy([...(sample.match(marker) ?? []), ...lineMarkers], found => found)];
	return groups
		.sort(([, one], [, other]) => other.length - one.length)
		.slice(0, 4)
		.map(([found]) => found);
}

/** The share of the cards in which the separator stands as it should. Nothing, with too few cards to tell. */
function fit(sample: string, {betweenSides, betweenCards}: Separators, isCut: boolean): number {
	const pieces = sample.split(betweenCards).slice(0, isCut ? -1 : undefined);
	const cards = pieces.map(piece => piece.trim()).filter(Boolean);
	const isCommon = (separator: string): boolean => /^(?:[,;]|\n\n)$/.test(separator);
	// Two sentences with a comma in each are no deck.
	if (cards.length < (isCommon(betweenCards) && pieces.length === cards.length ? 3 : 2)) return 0;
	const isOnOwnLine = sample.includes(`\n${betweenSides}\n`);
	const fits = (card: string): boolean => {
		const [term = '', ...rest] = card.split(betweenSides);
		const repeats = rest.length > 1 && !(betweenSides === ',' && !card.includes('\n'));
		return term.trim() !== '' && rest.join('').trim() !== '' && !repeats && (isOnOwnLine || !term.includes('\n'));
	};
	// With the two separators mixed up, all but the first card would fit too.
	return fits(cards[0] ?? '') ? countOf(cards, fits) / cards.length : 0;
}

/** `word⇥⇥- meaning`, where tabs line the dashes up. */
const alignedDash = /(?<![ \t])[ \t]+[-–—=:][ \t]+|(?<![ \t]) *\t[ \t]*/;

function isAligned(lines: readonly string[]): boolean {
	const withDash = countOf(lines, line => /^[^\t]+\t+ *[-–—=:][ \t]+[^\t]+$/.test(line));
	const withTabs = lines.filter(line => /^[^\t]+\t+[^\t]+$/.test(line));
	const areTabsUneven = withTabs.length === lines.length && withTabs.some(line => line.includes('\t\t'));
	return withDash * 2 > lines.length || areTabsUneven;
}

/** Nothing for a file with one card on each line and one separator in it, which is delimited text. */
export function findSeparators(text: string): Separators | undefined {
	const sample = text.slice(0, sampleLength).replace(/^(?:# .*\n)+/, '');
	const markers = commonMarkers(sample.slice(0, markerSampleLength));
	const cardEnds = [...markers, '\n\n', ';'].filter(separator => sample.includes(separator));
	if (cardEnds.length === 0 && !sample.includes('\t')) return undefined;
	const lines = sample
		.split('\n')
		.map(line => line.trim())
		.filter(line => line !== '' && !line.startsWith('# '));
	// Quotes around cells are CSV's way to hold a line break.
	if (/(?:^|[,;\t])"[^"]*"(?:[,;\t]|$)/m.test(sample) && /^"|[,;\t]"[^"\n]*$/m.test(sample)) return undefined;
	if (isAligned(lines))
		return {
			betweenSides: lines.some(line => /\t *-/.test(line)) ? '\t- ' : '\t',
			betweenCards: '\n',
			sidesAt: alignedDash,
		};
	const candidates = cardEnds.flatMap(betweenCards =>
		[...markers, '\t', ' - ', ',']
			.filter(betweenSides => !betweenSides.includes(betweenCards) && !betweenCards.includes(betweenSides))
			.map(betweenSides => ({betweenSides, betweenCards})),
	);
	return candidates.find(separators => {
		const {betweenSides, betweenCards} = separators;
		const sideLines = countOf(lines, line => line.includes(betweenSides) && line !== betweenSides);
		const cardCount = sample.split(betweenCards).filter(piece => piece.trim()).length;
		// A semicolon, a blank line or a word such as [noun] means little where each line is a card already.
		const isByLine = sideLines >= lines.length * 0.8 && cardCount <= lines.length * 1.5;
		return (
			(!isByLine || /^[^\p{Ll}\s]{2,}$/u.test(betweenCards)) &&
			fit(sample, separators, text.length > sampleLength) >= 0.85
		);
	});
}
