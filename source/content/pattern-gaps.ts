// Gaps in the styles of Obsidian's spaced repetition plugin, such as ==this==, and Logseq's {{cloze this}}.

import {memoize} from '../support/collections.js';
import type {Clozes, Gap} from './gaps.js';
import {findVerbatim} from './verbatim.js';

/**
 * `patterns` are written as the plugin has them: `answer` stands for the hidden text, and a part in square brackets with
 * `123` or `hint` in it may be left out. With `isOneCard`, all gaps of a text are asked together.
 */
export type GapStyle = {patterns: readonly string[]; isOneCard?: boolean};

export const gapPatterns = {
	highlight: '==[123;;]answer[;;hint]==',
	bold: '**[123;;]answer[;;hint]**',
	curly: '{{[123;;]answer[;;hint]}}',
};

export const logseqGaps: GapStyle = {patterns: ['{{cloze answer[\\\\\\\\hint]}}'], isOneCard: true};

const literal = (text: string): string => text.replaceAll(/\\(.)/g, '$1').replaceAll(/[^\w ]/g, '\\$&');

/** Nothing for a pattern that is not one. */
const compile = memoize((pattern: string): RegExp | undefined => {
	const pieces = pattern.split(/((?<!\\)\[(?:\\.|[^\]\\])*\]|answer)/);
	const opening = literal(pieces[0] ?? '');
	if (opening === '' || !pieces.includes('answer') || /answer.*answer|hint.*hint|123.*123/.test(pattern))
		return undefined;
	const inner = `(?:(?!${opening}).){1,2000}?`;
	// `a == b == c` compares, so a gap may end in a space only at the end of a line. A pattern that opens with a word, as Logseq's does, needs no such care.
	const [start, end] = /\w/.test(opening) ? ['', ''] : ['(?![\\s=])', '(?:(?<!\\s)|(?=..(?:\\n|$)))'];
	const sources = pieces.map((piece, index) => {
		if (piece === 'answer') return `${start}(?<hidden>${inner})${end}`;
		if (index % 2 === 0) return literal(piece);
		return `(?:${literal(piece.slice(1, -1))
			.replace('123', '(?<number>\\d{1,3}|[ash]{1,50})')
			.replace('hint', () => `(?<hint>${inner})`)})?`;
	});
	// In `{{x^{2}}}` the gap ends at the last brace.
	return new RegExp(`${sources.join('')}(?!(?<=\\})\\})`, 'gd');
});

/** `steps` has a letter for each card of the text, which asks for the gap (`a`), shows it (`s`) or hides it (`h`). */
type Found = Gap & {start: number; end: number; number?: number; steps?: string};

function findGaps(text: string, {patterns}: GapStyle): Found[] {
	const expressions = patterns.flatMap(pattern => compile(pattern) ?? []);
	if (!expressions.some(expression => text.search(expression) !== -1)) return [];
	// Marks inside code are code. Those in a formula are its own, unless one opens a gap where no argument can start.
	let masked = '';
	let taken = 0;
	for (const {kind, start, end} of findVerbatim(text)) {
		const own = text.slice(start, end);
		const formula = /[$=+ ](?:\{\{|\*\*)[^\s{*]/.test(own)
			? own.replaceAll(/(?<=[\w^}])\{/g, '`')
			: own.replaceAll(/[{}*]/g, '`');
		masked += text.slice(taken, start) + (kind === 'maths' ? formula : '`'.repeat(own.length));
		taken = end;
	}
	masked += text.slice(taken);
	const found = expressions.flatMap(expression =>
		Array.from(masked.matchAll(expression), ({0: whole, index, indices, groups}): Found => {
			const group = (name: string): string => text.slice(...(indices?.groups?.[name] ?? [0, 0])).trim();
			return {
				start: index,
				end: index + whole.length,
				hidden: group('hidden'),
				hint: group('hint') || undefined,
				number: Number(groups?.number) || undefined,
				steps: /^[ash]+$/.exec(groups?.number ?? '')?.[0],
			};
		}),
	);
	let end = 0;
	return found
		.sort((one, other) => one.start - other.start)
		.filter(gap => {
			if (gap.start < end) return false;
			end = gap.end;
			return true;
		});
}

export function patternGaps(text: string, style: GapStyle): Clozes {
	const found = findGaps(text, style);
	// Gaps with one number are one card, and each without a number is a card after those.
	let last = found.reduce((most, {number = 0, steps = ''}) => Math.max(most, number, steps.length), 0);
	const askedOn = found.map(({number, steps}) =>
		steps
			? [...steps].flatMap((step, index) => (step === 'a' ? index + 1 : []))
			: [style.isOneCard ? 1 : (number ?? ++last)],
	);
	return {
		numbers: [...new Set(askedOn.flat())].sort((one, other) => one - other),
		hide(asked) {
			const around = [text.slice(0, found[0]?.start)];
			const gaps: Gap[] = [];
			for (const [index, {hidden, hint, end, steps}] of found.entries()) {
				const after = text.slice(end, found[index + 1]?.start);
				if (askedOn[index]?.includes(asked)) {
					gaps.push({hidden, hint});
					around.push(after);
				} else {
					around[around.length - 1] += (steps?.[asked - 1] === 'h' ? '…' : hidden) + after;
				}
			}
			return {around, gaps};
		},
	};
}

/** Quick tests for the plugin's usual marks, which spare looking for gaps. */
export function mayHoldHighlights(text: string): boolean {
	return text.includes('==');
}

export function mayHoldPatternGaps(text: string): boolean {
	return mayHoldHighlights(text) || text.includes('{{');
}

/** The text with its highlights and its formulas blanked out, at the same length. */
export function maskHighlightsAndMaths(text: string): string {
	const blank = (length: number): string => '`'.repeat(length);
	const masked = text.replaceAll(/==[^=]{1,500}==/g, ({length}) => blank(length));
	return findVerbatim(masked)
		.slice(0, 50)
		.reduce((rest, {start, end}) => rest.slice(0, start) + blank(end - start) + rest.slice(end), masked);
}
