import {rightOptionsOf} from '../model/options.js';
import {pointsFor} from '../model/points.js';
import {formatPercent} from '../model/score.js';
import {formatDuration} from '../play/clock.js';
import {type Answered, byPlayer, describeTally, type Result, talliesByCategory, tallyOf} from '../play/result.js';
import {formatMoment} from '../support/day.js';
import {listChoices} from '../support/text.js';
import {CardHtml} from './card-html.js';
import {type Content, html} from './html.js';
import {entry, facts, lineToWriteOn, page} from './page.js';

const marks = {
	right: html`<b class="right">✓ right</b>`,
	wrong: html`<b class="wrong">✗ wrong</b>`,
	unanswered: html`<b class="wrong">✗ no answer</b>`,
	'to be marked': html`<b>☐ to be marked</b>`,
};

function summaryOf(part: ReturnType<typeof byPlayer>[number]): Content {
	const [score, ...more] = describeTally(part);
	const rows = talliesByCategory(part).map(
		({category, earned, possible, percent}) =>
			html`<tr><td>${category}</td><td><div class="bar"><div style="width: ${Math.round(percent)}%"></div></div></td><td>${formatPercent(percent)}</td><td>${earned} / ${possible}</td></tr>\n`,
	);
	return [
		html`<h2>${part.player ?? 'Score'}</h2>\n<p class="score">${score}</p>\n`,
		more.map(sentence => html`<p>${sentence}</p>\n`),
		rows.length > 0 && html`<table class="categories">${rows}</table>\n`,
	];
}

function answerEntry(answer: Answered, index: number, hasPoints: boolean, texts: CardHtml): Content {
	const {card, options, picks, guess, mark, remark, player} = answer;
	const signFor = (option: string): Content =>
		rightOptionsOf(card).includes(option)
			? html`<span class="right">✓</span>`
			: picks?.includes(option) && html`<span class="wrong">✗</span>`;
	const given =
		picks?.map((pick, at) => [at > 0 && ', ', texts.text(pick, card)]) ??
		html`<span class="text" dir="auto">${guess}</span>`;
	const worth = pointsFor([answer]);
	const earned = mark === 'to be marked' ? '___' : tallyOf({answers: [answer], hasPoints}).earned;
	const body = [
		texts.question(card),
		texts.options(answer, signFor),
		guess.trim() !== '' && html`<div><span class="aside">${player ?? 'Given'}:</span> ${given}</div>`,
		!options && html`<div><span class="aside">Answer:</span> ${texts.answer(answer)}</div>`,
		remark && html`<div><i>${remark}</i></div>`,
	];
	return entry(index + 1, body, [marks[mark], hasPoints && html`<div class="aside">${earned} / ${worth}</div>`]);
}

/** One page with all of a result, to print or to hand in. */
export async function reportOf(result: Result): Promise<string> {
	const {title, mode, names, startedAt, taken, limit, answers, ending, remarks, hasPoints} = result;
	const texts = await CardHtml.of(answers);
	return page(`${title}: ${mode}`, [
		html`<h1>${title}</h1>\n`,
		facts({
			[names.length > 1 ? 'Players' : 'Name']: names.length > 0 ? listChoices(names, 'and') : lineToWriteOn,
			Date: formatMoment(startedAt),
			Mode: mode,
			'Time taken': `${formatDuration(taken)}${limit ? ` of ${formatDuration(limit)}` : ''}`,
			Outcome: ending,
			Note: remarks.join(' '),
		}),
		byPlayer(result).map(summaryOf),
		html`<h2>Answers</h2>\n`,
		answers.map((answer, index) => answerEntry(answer, index, hasPoints, texts)),
	]);
}
