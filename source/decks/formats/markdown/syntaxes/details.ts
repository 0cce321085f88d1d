// <details><summary>question</summary>answer</details>, or with "Answer" as the summary and the question above it.

import {withoutTags} from '../../../../content/html.js';
import type {Block, Scan, Syntax, WrittenField} from '../scan.js';
import {addWithQuestionAbove} from './question-above.js';

type Details = {summary: WrittenField; body: WrittenField; last: number};

/** Without the tags that wrap all of it. Other tags become Markdown, after which it can't be edited in place. */
function htmlField(scan: Scan, name: WrittenField['name'], from: number, to: number): WrittenField {
	let field = scan.fieldBetween(name, from, to);
	for (let depth = 0; depth < 3; depth++) {
		const [text = ''] = field.lines;
		const [opening, tag] = /^<(b|strong|p|em|i|h\d)>/.exec(text) ?? [];
		if (!opening || text.indexOf(`</${tag}>`) !== text.length - opening.length - 1) break;
		field = scan.fieldBetween(name, field.start + opening.length, field.end - opening.length - 1);
	}
	return {...field, lines: field.lines.map(withoutTags)};
}

function detailsAt(scan: Scan, index: number): Details | undefined {
	const opening = /<details\b/;
	if (!/^\s*(?:(?:[-*+]|\d+\.) +)?<details\b/.test(scan.line(index))) return undefined;
	let last = index;
	while (!scan.line(last).includes('</details>')) {
		last = scan.after(last);
		// One that holds others is a section, and those inside it may be the cards.
		if (last >= scan.lines.length || opening.test(scan.line(last))) return undefined;
	}
	const start = scan.offsetOf(index);
	const html = scan.text.slice(start, scan.endOf(last));
	const [from, to, end] = [
		html.indexOf('>', html.indexOf('<summary')) + 1,
		html.indexOf('</summary>'),
		html.lastIndexOf('</details>'),
	];
	if (!html.includes('<summary') || to < from) return undefined;
	return {
		summary: htmlField(scan, 'question', start + from, start + to),
		body: htmlField(scan, 'answer', start + to + '</summary>'.length, start + end),
		last,
	};
}

function saysAnswer({summary}: Details): boolean {
	return /^\P{L}*(?:(?:click|tap|show|see|view|reveal|here|to|for|the) )*(?:answer|solution|reveal|back|antwort|lösung|respuesta|resposta|réponse|risposta|ответ|答案|答え|정답)\P{L}*$/iu.test(
		summary.lines.join().slice(0, 80),
	);
}

/** For a `Q:` whose answer is folded away. */
export function answerInDetails(scan: Scan, block: Block, index: number): number | undefined {
	const details = scan.rules.hasLooseMarkers ? detailsAt(scan, index) : undefined;
	if (!details || !saysAnswer(details)) return undefined;
	block.fields.push(details.body);
	Object.assign(block, {layout: 'foreign', end: scan.endOf(details.last)});
	return details.last + 1;
}

export const readDetails: Syntax = (scan, index) => {
	const details = scan.rules.details === 'none' ? undefined : detailsAt(scan, index);
	if (!details) return undefined;
	const {summary, body, last} = details;
	if (saysAnswer(details)) return addWithQuestionAbove(scan, index, last, body) && last + 1;
	const asks = /[?？]|^\W*Q\d*[:.]/.test(summary.lines.join());
	if (!asks && scan.rules.details !== 'any' && scan.blocks.length === 0) return undefined;
	scan.add(index, last, {layout: 'foreign', kind: 'basic', fields: [summary, body]});
	return last + 1;
};
