// The browser's list of cards.

import type {StatusOf} from '../../catalogue/card-status.js';
import {readable} from '../../content/readable.js';
import type {Card} from '../../model/card.js';
import type {Studied} from '../../schedule/card-state.js';
import {clamp} from '../../support/collections.js';
import {statusSpan} from './card-status.js';
import {bold, fit, type Line, muted, spread, textWidth} from './line.js';
import {cutApart} from './names.js';

/** A column that has no room is 0 wide. */
type Columns = {question: number; answer: number; category: number; width: number};

const leastWidthForAnswers = 60;
const leastWidthForCategories = 110;
const statusWidth = 12;
const sampleSize = 200;

const lineOf = (card: Card, text: string): string => readable(card.partsOf(text.slice(0, 500)), {isBrief: true});

/** Each column gets the width that most of its cells need, and the two sides share what is left. */
export function columnsFor(cards: readonly Studied[], width: number): Columns {
	const step = Math.ceil(cards.length / sampleSize);
	const sample = cards.filter((_, index) => index % step === 0).map(({card}) => card);
	const usual = (textOf: (card: Card) => string): number =>
		(sample.map(card => textWidth(textOf(card).slice(0, 200))).sort((one, other) => one - other)[
			Math.floor(sample.length * 0.9)
		] ?? 0) + 2;
	const question = usual(card => lineOf(card, card.question)) + 2;
	const answers = usual(card => lineOf(card, card.answer));
	const categories = clamp(
		usual(card => card.category),
		10,
		width >> 2,
	);
	const category =
		width >= leastWidthForCategories || question + answers + categories + statusWidth <= width ? categories : 0;
	const room = width - statusWidth - category;
	const spare = room - question - answers;
	const answer =
		width < leastWidthForAnswers
			? 0
			: spare >= 0
				? answers + (spare >> 1)
				: clamp(answers, 8, Math.max(room * 0.4, room - question) | 0);
	return {question: room - answer, answer, category, width};
}

/** A line of heads, then one for each card. */
export function cardTable(
	rows: readonly Studied[],
	selected: Studied | undefined,
	columns: Columns,
	statusOf: StatusOf,
): Line[] {
	const cell = (line: Line, width: number): Line => (width === 0 ? [] : [...fit(line, width - 2), '  ']);
	const lineFor = (question: Line, answer: Line, category: Line, status: Line): Line =>
		columns.answer === 0
			? spread(question, status, columns.width)
			: [
					...cell(question, columns.question),
					...cell(answer, columns.answer),
					...cell(category, columns.category),
					...fit(status, statusWidth, 'right'),
				];
	const categories = rows.map(({card}) => card.category);
	const lines = rows.map(studied => {
		const {card} = studied;
		const question = lineOf(card, card.question);
		return lineFor(
			[
				studied === selected ? bold('❯', 'accent') : ' ',
				studied.state?.flag ? bold('*', 'bad') : ' ',
				studied === selected ? bold(question, 'accent') : question,
			],
			[lineOf(card, card.answer)],
			columns.category === 0 ? [] : [muted(cutApart(card.category, categories, columns.category - 2))],
			[statusSpan(statusOf(studied))],
		);
	});
	return [lineFor([muted('  Question')], [muted('Answer')], [muted('Category')], [muted('Review')]), ...lines];
}
