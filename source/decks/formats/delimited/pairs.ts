// Text in which a card is not a line of cells: Quizlet's exports with other separators, and lists that are lined up.

import {blankNote, type Fields} from '../../../model/note.js';
import {excerpt, lineCounter} from '../../../support/text.js';
import {emptyDeck, type ParsedDeck} from '../../parsed-deck.js';
import {error, report} from '../../problems.js';
import {applySettingComment} from '../../settings/in-deck.js';
import type {Splice} from '../../splices.js';
import {fieldsNamedBy} from '../../tables/field-names.js';
import type {Separators} from './separators.js';

function separatorIn(card: string, {betweenCells, isAligned}: Separators): {index: number; length: number} {
	if (!isAligned) return {index: card.indexOf(betweenCells), length: betweenCells.length};
	// In a list that is lined up, the gap with a tab in it comes before a dash inside the question.
	const gap = card.includes('\t') ? /(?<![ \t]) *\t[ \t]*(?:[-–—=:][ \t]+)?/ : /(?<! ) +[-–—=:] +/;
	const found = gap.exec(card);
	return {index: found?.index ?? -1, length: found?.[0].length ?? 0};
}

function splitSides(card: string, separators: Separators): [question: string, answer: string] {
	const {index, length} = separatorIn(card, separators);
	return index === -1 ? [card, ''] : [card.slice(0, index).trim(), card.slice(index + length).trim()];
}

export function readPairs(text: string, separators: Separators): ParsedDeck {
	const {betweenCells, betweenCards} = separators;
	const parsed = emptyDeck();
	const lineOf = lineCounter(text);
	const top = /^(?:# .*\n)*/.exec(text.slice(0, 20_000))?.[0] ?? '';
	for (const [index, comment] of top.split('\n').entries()) applySettingComment(parsed, comment, index + 1);
	let next = top.length;
	for (const piece of text.slice(next).split(betweenCards)) {
		const card = piece.trim();
		const start = next + piece.length - piece.trimStart().length;
		next += piece.length + betweenCards.length;
		const [question, answer] = splitSides(card, separators);
		const isComment = betweenCards === '\n' && card.startsWith('# ');
		if (card === '' || isComment || (start === top.length && fieldsNamedBy([question, answer]))) continue;
		const place = {line: lineOf(start), start, end: start + card.length};
		if (question && answer) parsed.notes.push({...blankNote(place), question, answer});
		else
			report(
				parsed,
				error(
					place.line,
					`no answer for "${excerpt(question)}"; a card needs ${JSON.stringify(betweenCells)} between its sides`,
				),
			);
	}

	const onOwnLine = (separator: string): string =>
		/\S/.test(separator) && text.includes(`\n${separator}\n`) ? `\n${separator}\n` : separator;
	const write = ({question, answer}: Fields): string => question + onOwnLine(betweenCells) + answer;
	parsed.editor = {
		fields: ['question', 'answer'],
		add(fields) {
			const end = parsed.notes.at(-1)?.end ?? text.length;
			return [{start: end, end, text: onOwnLine(betweenCards) + write(fields)}];
		},
		replace: ({start, end, question, answer}, fields): Splice[] => [
			{start, end: start + question.length, text: fields.question},
			{start: end - answer.length, end, text: fields.answer},
		],
		remove({start, end}) {
			const separator = text.indexOf(betweenCards, end);
			const after = separator === -1 ? text.length : separator + betweenCards.length;
			return [{start, end: after + Number(/\S/.test(betweenCards) && text[after] === '\n'), text: ''}];
		},
	};
	return parsed;
}
