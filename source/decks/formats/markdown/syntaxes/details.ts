// <details><summary>question</summary>answer</details>, or with "Answer" as the summary and the question above it.

import {withoutTags} from '../../../../content/html/in-markdown.js';
import type {Page, Syntax, WrittenField} from '../page.js';
import {withQuestionAbove} from './question-above.js';

type Details = {summary: WrittenField; body: WrittenField; last: number};

/** Without the tags that wrap all of it. Other tags become Markdown, after which it can't be edited in place. */
function htmlField(page: Page, name: WrittenField['name'], from: number, to: number): WrittenField {
	let field = page.fieldBetween(name, from, to);
	for (let depth = 0; depth < 3; depth++) {
		const [text = ''] = field.lines;
		const [opening, tag] = /^<(b|strong|p|em|i|h\d)>/.exec(text) ?? [];
		if (!opening || text.indexOf(`</${tag}>`) !== text.length - opening.length - 1) break;
		field = page.fieldBetween(name, field.start + opening.length, field.end - opening.length - 1);
	}
	return {...field, lines: field.lines.map(withoutTags)};
}

function detailsAt(page: Page, index: number): Details | undefined {
	const opening = /<details\b/;
	if (!/^\s*(?:(?:[-*+]|\d+\.) +)?<details\b/.test(page.line(index))) return undefined;
	let last = index;
	while (!page.line(last).includes('</details>')) {
		last = page.after(last);
		// One that holds others is a section, and those inside it may be the cards.
		if (last >= page.lines.length || opening.test(page.line(last))) return undefined;
	}
	const start = page.offsetOf(index);
	const html = page.text.slice(start, page.endOf(last));
	const from = html.indexOf('>', html.indexOf('<summary')) + 1;
	const to = html.indexOf('</summary>');
	const end = html.lastIndexOf('</details>');
	if (!html.includes('<summary') || to < from) return undefined;
	return {
		summary: htmlField(page, 'question', start + from, start + to),
		body: htmlField(page, 'answer', start + to + '</summary>'.length, start + end),
		last,
	};
}

function saysAnswer({summary}: Details): boolean {
	return /^\P{L}*(?:(?:click|tap|show|see|view|reveal|here|to|for|the) )*(?:answer|solution|reveal|back|antwort|lösung|respuesta|resposta|réponse|risposta|ответ|答案|答え|정답)\P{L}*$/iu.test(
		summary.lines.join().slice(0, 80),
	);
}

/** The answer of a `Q:`, if it is folded away here, and the index of its last line. */
export function answerInDetails(page: Page, index: number): {answer: WrittenField; last: number} | undefined {
	const details = page.rules.hasLooseMarkers ? detailsAt(page, index) : undefined;
	return details && saysAnswer(details) ? {answer: details.body, last: details.last} : undefined;
}

export const readDetails: Syntax = (page, index, above) => {
	const details = page.rules.details === 'none' ? undefined : detailsAt(page, index);
	if (!details) return undefined;
	const {summary, body, last} = details;
	if (saysAnswer(details)) return withQuestionAbove(page, index, above, {answer: body, last});
	const asks = /[?？]|^\W*Q\d*[:.]/.test(summary.lines.join());
	if (!asks && page.rules.details !== 'any' && !above.hasCards) return undefined;
	return {
		end: last + 1,
		blocks: [page.block(index, last, above, {layout: 'foreign', kind: 'basic', fields: [summary, body]})],
	};
};
