import {partsOfKind} from '../content/parts.js';
import {sheetOf} from '../games/test.js';
import {isFlipCard} from '../model/asking.js';
import type {Card} from '../model/card.js';
import type {Prompt} from '../model/game.js';
import {hasSeveralRight} from '../model/options.js';
import {hasPoints, pointsFor} from '../model/points.js';
import {categoryKey} from '../support/category.js';
import {plural} from '../support/text.js';
import {CardHtml} from './card-html.js';
import {type Content, html} from './html.js';
import {entry, facts, lineToWriteOn, page} from './page.js';

const linesForLongAnswer = 3;

function roomToAnswer(question: Prompt, texts: CardHtml): Content {
	const {card, options} = question;
	if (options && hasSeveralRight(card))
		return [html`<p class="aside">Tick all that are right.</p>`, texts.options(question, () => '☐')];
	if (options) return texts.options(question, () => '○');
	const hasBlanks = partsOfKind(card.front, 'gap').length > 0 && partsOfKind(card.front, 'maths').length === 0;
	return !hasBlanks && Array(isFlipCard(card) ? linesForLongAnswer : 1).fill(html`<div class="rule"></div>`);
}

/** The questions as a test asks them, with room to write, and then their key on a page of its own. */
export async function worksheetOf(cards: readonly Card[], title: string): Promise<string> {
	const questions = sheetOf(cards);
	const texts = await CardHtml.of(questions);
	const countsPoints = hasPoints(questions);
	const categories = questions.map(({card}) => categoryKey(card.category));
	const hasSections = new Set(categories).size > 1;
	const points = (question: Prompt): Content =>
		countsPoints && html`<span class="aside">${plural(pointsFor([question]), 'point')}</span>`;
	const sheet = questions.map((question, index) => [
		hasSections && categories[index] !== categories[index - 1] && html`<h2>${question.card.category}</h2>\n`,
		entry(question.number, [texts.question(question.card), roomToAnswer(question, texts)], points(question)),
	]);
	const key = questions.map(question => {
		const {card, options, number} = question;
		const others = options
			? []
			: card.also.map(other => html` <span class="aside">or</span> ${texts.text(other, card)}`);
		const note = card.note && html`<div class="aside">${texts.text(card.note, card)}</div>`;
		return entry(number, [texts.answer(question), others, note], points(question));
	});
	return page(title, [
		html`<h1>${title}</h1>\n`,
		facts({
			Name: lineToWriteOn,
			Date: lineToWriteOn,
			Score: html`<span class="blank"></span> out of ${pointsFor(questions)}`,
		}),
		sheet,
		html`<section class="key"><h1>Answer key: ${title}</h1>\n${key}</section>`,
	]);
}
