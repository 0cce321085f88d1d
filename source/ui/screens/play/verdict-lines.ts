import {unmarked} from '../../../content/parse.js';
import {textOf} from '../../../content/parts.js';
import {type DiffPart, diff} from '../../../grading/diff.js';
import {hasSeveralGaps, notesOf} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import type {RecordedTurn} from '../../../play/recorded-turn.js';
import {ratingName} from '../../../schedule/rating.js';
import {clamp} from '../../../support/collections.js';
import {describeDay, today} from '../../../support/day.js';
import {excerpt} from '../../../support/text.js';
import {drawText} from '../../layout/card-text.js';
import {accent, bold, type Line, muted, spaces, type Tone, truncate, widthOf} from '../../layout/line.js';
import {labelled, wrap} from '../../layout/wrap.js';

const labelWidth = 11;

export const ratingLegend = '1 Again · 2 Hard · 3 Good · 4 Easy';

/** A paste can be far longer than anyone wants to scroll through. */
const longestGuessShown = 300;

export function guessVerb({mode}: GameSession): string {
	return mode.answeredBy === 'choosing' ? 'chose' : 'typed';
}

export function headline({turn, isOverturned}: RecordedTurn): Line {
	const sign = turn.isCorrect ? bold(`✓ ${turn.feedback}`, 'good') : bold(`✗ ${turn.feedback}`, 'bad');
	if (isOverturned) return [sign, ' You overturned the verdict.'];
	if (turn.verdict.isPartial) return [sign, ' Close: that is part of it. ', accent('o'), ' counts it as right.'];
	return [sign, {right: '', slip: ' Mind the spelling.', close: ' Close, though.', wrong: ''}[turn.verdict.outcome]];
}

export function detailLines(details: Record<string, Line | undefined>, width: number): Line[] {
	return Object.entries(details).flatMap(([label, text]) =>
		text ? labelled([muted(label)], text, width, labelWidth) : [],
	);
}

/** The note and the extra fields. A long name gets a wider column, up to a third of the line. */
export function noteLines(card: Card, width: number): Line[] {
	const fields = notesOf(card);
	const column = clamp(Math.max(...fields.map(({name}) => widthOf([name]) + 2)), labelWidth, Math.floor(width / 3));
	return fields.flatMap(({name, text}) =>
		labelled(truncate([muted(name)], column - 1), drawText(card.partsOf(text)), width, column),
	);
}

/** The differing letters are underlined, and pointed at from a row below for terminals that show no styles. */
function markedLines(label: string, parts: readonly DiffPart[], tone: Tone, width: number): Line[] {
	const lines = detailLines(
		{[label]: parts.map(({text, differs}) => (differs ? {...bold(text, tone), underline: true} : text))},
		width,
	);
	if (lines.length > 1 || !parts.some(part => part.differs)) return lines;
	const marks = parts.map(({text, differs}) => (differs ? '^' : ' ').repeat(widthOf([text])));
	return [...lines, [spaces(labelWidth), {text: marks.join(''), tone}]];
}

function comparison({graded}: RecordedTurn, verb: string, width: number): Line[] {
	const {card, verdict} = graded;
	const guess = graded.guess.trim().slice(0, longestGuessShown);
	const answer = drawText(card.back);
	const isInPlace = hasSeveralGaps(card);
	if (verdict.outcome === 'slip' || verdict.outcome === 'close') {
		const parts = diff(guess, verdict.expected);
		const isOtherForm = verdict.expected !== textOf(card.back);
		return [
			...markedLines('You typed', parts.guess, 'bad', width),
			...(isInPlace && verdict.outcome === 'close' ? [] : markedLines('Answer', parts.answer, 'good', width)),
			...detailLines({'Card says': isOtherForm && !isInPlace ? answer : undefined}, width),
		];
	}
	const isWorthShowing = guess !== '' && guess !== card.answer && guess !== textOf(card.back);
	return detailLines(
		{[`You ${verb}`]: isWorthShowing ? [guess] : undefined, Answer: isInPlace ? undefined : answer},
		width,
	);
}

/** The rating and the next review, for an answer that moves the schedule. */
export function scheduleLine(session: GameSession, answer: RecordedTurn): Line {
	const {card, isCorrect} = answer.turn;
	if (session.isSuspended(card)) return [muted('Suspended')];
	if (!answer.isRecall || !session.isScheduled(card)) return [];
	const due = session.nextReview(card);
	const next = due === undefined ? '' : ` · next review ${describeDay(due, today())}`;
	const comesBack = !isCorrect && session.mode.picks === 'due';
	return [accent(ratingName(answer.rating)), muted(comesBack ? ' · comes back shortly' : next)];
}

export function verdictLines(session: GameSession, answer: RecordedTurn, width: number): Line[] {
	const {card, verdict} = answer.graded;
	const {news, ending} = session.step;
	const schedule = scheduleLine(session, answer);
	const rival = (!answer.turn.isCorrect && verdict.answersInstead) || undefined;
	const details = {
		'Mixed up': rival ? ['That answers: ', excerpt(unmarked(rival), 120)] : undefined,
	};
	return [
		...wrap(headline(answer), width),
		...comparison(answer, guessVerb(session), width),
		...detailLines(details, width),
		...noteLines(card, width),
		...[news, ending].flatMap(text => (text ? wrap([bold(text, 'accent')], width) : [])),
		...(schedule.length > 0 ? [schedule] : []),
	];
}
