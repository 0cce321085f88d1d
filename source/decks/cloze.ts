// Anki's cloze syntax: {{c1::hidden text::hint}}, which may nest.

import {gapMark} from '../content/parts.js';

type Deletion = {numbers: number[]; content: Node[]; hint?: string};
type Node = string | Deletion;

const deepestNesting = 20;

export function hasDeletion(text: string): boolean {
	return /\{\{c\d+(?:,\d+)*::/.test(text);
}

function close(deletion: Deletion): void {
	const last = deletion.content.at(-1);
	if (typeof last !== 'string' || !last.includes('::')) return;
	const at = last.indexOf('::');
	deletion.content[deletion.content.length - 1] = last.slice(0, at);
	deletion.hint = last.slice(at + 2);
}

function parse(text: string): Node[] {
	const root: Deletion = {numbers: [], content: []};
	const open = [root];
	for (const piece of text.split(/(\{\{c\d+(?:,\d+)*::|\}\})/)) {
		const current = open.at(-1) ?? root;
		if (hasDeletion(piece) && open.length <= deepestNesting) {
			const deletion: Deletion = {numbers: piece.slice(3, -2).split(',').map(Number), content: []};
			current.content.push(deletion);
			open.push(deletion);
		} else if (piece === '}}' && current !== root) {
			close(current);
			open.pop();
		} else if (piece !== '') {
			current.content.push(piece);
		}
	}
	return root.content;
}

/** In rising order. */
export function deletionNumbers(text: string): number[] {
	const numbers = [...text.matchAll(/\{\{c(\d+(?:,\d+)*)::/g)].flatMap(match =>
		(match[1] ?? '').split(',').map(Number),
	);
	return [...new Set(numbers)].sort((one, other) => one - other);
}

export type Cloze = {question: string; hidden: string[]; hints: string[]};

/** The text with the deletions of one number as gaps, and all others shown. */
export function hideDeletion(text: string, number: number): Cloze {
	const hidden: string[] = [];
	const hints: string[] = [];
	const render = (nodes: readonly Node[], hides: boolean): string =>
		nodes
			.map(node => {
				if (typeof node === 'string') return node;
				if (!hides || !node.numbers.includes(number)) return render(node.content, hides);
				hidden.push(render(node.content, false));
				if (node.hint) hints.push(node.hint);
				return gapMark;
			})
			.join('');
	return {question: render(parse(text), true), hidden, hints};
}

/** The sides of a cloze card. `toText` turns the source, which may be HTML, into text. */
export function clozeSides(
	{question, hidden, hints}: Cloze,
	toText: (source: string) => string,
): {question: string; answer: string; hint?: string} {
	const join = (parts: readonly string[]): string => [...new Set(parts.map(toText))].filter(Boolean).join(', ');
	return {question: toText(question), answer: join(hidden), hint: join(hints) || undefined};
}
