// Anki's gaps: {{c1::hidden text::hint}}. They may nest, and those with one number are asked together.

import type {Clozes, Gap} from './gaps.js';

type Deletion = {numbers: number[]; content: Node[]; hint?: string};
type Node = string | Deletion;

const deepestNesting = 20;

/** How a gap writes `::` that starts no hint. */
export const colonsInGap = ':\\:';

export function hasNumberedGap(text: string): boolean {
	return /\{\{c\d[\d,]*::/.test(text);
}

function close(deletion: Deletion): void {
	const last = deletion.content.at(-1);
	if (typeof last !== 'string' || !last.includes('::')) return;
	const at = last.indexOf('::');
	deletion.content[deletion.content.length - 1] = last.slice(0, at);
	deletion.hint = last.slice(at + 2).trim() || undefined;
}

/** With `pairsBraces`, a brace that closes one of the gap's own, as in `x^{2}`, does not end the gap. */
function parse(text: string, pairsBraces: boolean): {nodes: Node[]; isClosed: boolean} {
	const root: Deletion = {numbers: [], content: []};
	const open = [{deletion: root, braces: 0}];
	const marks = /\{\{c(\d[\d,]*)::|\\[{}](?!\}(?!\}))|[{}]/g;
	let taken = 0;
	for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
		const current = open.at(-1) as (typeof open)[number];
		const isOpening = mark[1] !== undefined && open.length <= deepestNesting;
		const isClosing = current.deletion !== root && current.braces === 0 && text.startsWith('}}', mark.index);
		if (!isOpening && !isClosing) {
			if (pairsBraces && mark[0].length === 1)
				current.braces = Math.max(0, current.braces + (mark[0] === '{' ? 1 : -1));
			continue;
		}
		current.deletion.content.push(text.slice(taken, mark.index));
		if (isOpening) {
			const deletion: Deletion = {numbers: (mark[1] ?? '').split(',').filter(Boolean).map(Number), content: []};
			current.deletion.content.push(deletion);
			open.push({deletion, braces: 0});
		} else {
			close(current.deletion);
			open.pop();
			marks.lastIndex++;
		}
		taken = marks.lastIndex;
	}
	open.at(-1)?.deletion.content.push(text.slice(taken));
	return {nodes: root.content, isClosed: open.length === 1};
}

function nodesOf(text: string): Node[] {
	const paired = parse(text, true);
	return (paired.isClosed ? paired : parse(text, false)).nodes;
}

function numbersIn(nodes: readonly Node[], found = new Set<number>()): Set<number> {
	for (const node of nodes) {
		if (typeof node === 'string') continue;
		for (const number of node.numbers) found.add(number);
		numbersIn(node.content, found);
	}
	return found;
}

function closingOf({hint}: Deletion): string {
	return hint ? `::${hint}}}` : '}}';
}

/** The text with only the gaps of these numbers still marked. */
function written(nodes: readonly Node[], kept: readonly number[]): string {
	const pieces = nodes.map(node => {
		if (typeof node === 'string') return node;
		const numbers = node.numbers.filter(number => kept.includes(number));
		const content = written(node.content, kept);
		return numbers.length === 0
			? content.replaceAll(colonsInGap, '::')
			: `{{c${numbers.join()}::${content}${closingOf(node)}`;
	});
	return pieces.join('');
}

/** The marks that open and close gaps, a hint with its closing one, and the text before, between and after them. */
export function splitAtGapMarks(text: string): {pieces: string[]; marks: string[]} {
	const pieces = [''];
	const marks: string[] = [];
	const addMark = (mark: string): void => {
		marks.push(mark);
		pieces.push('');
	};
	const visit = (node: Node): void => {
		if (typeof node === 'string') {
			pieces[marks.length] += node;
			return;
		}
		addMark(`{{c${node.numbers.join()}::`);
		node.content.forEach(visit);
		addMark(closingOf(node));
	};
	nodesOf(text).forEach(visit);
	return {pieces, marks};
}

export function keepNumberedGaps(text: string, numbers: readonly number[]): string {
	return written(nodesOf(text), numbers);
}

export function numberedGaps(text: string): Clozes {
	const nodes = nodesOf(text);
	return {
		numbers: [...numbersIn(nodes)].sort((one, other) => one - other),
		hide(number) {
			const around = [''];
			const gaps: Gap[] = [];
			const visit = (node: Node): void => {
				if (typeof node === 'string') {
					around[around.length - 1] += node;
				} else if (node.numbers.includes(number)) {
					gaps.push({hidden: written([node], []).trim(), hint: node.hint});
					around.push('');
				} else {
					for (const inner of node.content)
						visit(typeof inner === 'string' ? inner.replaceAll(colonsInGap, '::') : inner);
				}
			};
			nodes.forEach(visit);
			return {around, gaps};
		},
	};
}
