import {formulaText} from '../../../content/maths/draw.js';
import type {Parts} from '../../../content/parts.js';
import {partsOfKind, wordsOf} from '../../../content/parts.js';
import {readable} from '../../../content/readable.js';
import {type DiffPart, diff} from '../../../grading/diff.js';
import {hasSeveralGaps, partsOfNotes} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import type {RecordedTurn} from '../../../play/recorded-turn.js';
import {ratingName, ratings} from '../../../schedule/rating.js';
import {clamp} from '../../../support/collections.js';
import {describeDay, today} from '../../../support/day.js';
import {excerpt} from '../../../support/text.js';
import type {Span} from '../../layout/line.js';
import {accent, bold, type Line, muted, spaces, type Tone, truncate, widthOf} from '../../layout/line.js';
import {drawTable} from '../../layout/table.js';
import type {Content} from '../../layout/wrap.js';
import {labelled, wrap} from '../../layout/wrap.js';
import type {Draw} from './card-view.js';
import {labelWidth} from './card-view.js';

function shortSpan(days: number): string {
	if (days === 0) return 'now';
	return days < 60 ? `${days}d` : days < 730 ? `${Math.round(days / 30.4)}mo` : `${Math.round(days / 365)}y`;
}

/** The four ratings, each with the time until the review that it leads to. */
export function ratingLegend(intervals: readonly number[] | undefined, width: number): Line[] {
	const entries = Object.values(ratings).map((rating, index) =>
		[rating, ratingName(rating), ...(intervals ? [shortSpan(intervals[index] ?? 0)] : [])].join(' '),
	);
	const rows = entries.join(' · ').length > width ? [entries.slice(0, 2), entries.slice(2)] : [entries];
	return rows.map(row => [muted(row.join(' · '))]);
}

/** A paste can be far longer than anyone wants to scroll through. */
const longestGuessShown = 300;

export function guessVerb({mode}: GameSession): string {
	return mode.answeredBy === 'choosing' ? 'chose' : 'typed';
}

export function verdictSign({turn, isShown}: RecordedTurn): Span {
	if (isShown) return bold('○ New card.', 'accent');
	return turn.isCorrect ? bold(`✓ ${turn.feedback}`, 'good') : bold(`✗ ${turn.feedback}`, 'bad');
}

function headline(answer: RecordedTurn): Line {
	const [{turn, graded, isOverturned, wasRetried}, sign] = [answer, verdictSign(answer)];
	if (answer.isShown) return [sign];
	if (graded.verdict.doubt === 'judge') return [sign, ' By your own verdict.'];
	if (isOverturned) return [sign, ' You overturned the verdict.'];
	if (wasRetried && turn.isCorrect) return [sign, ' On the second try.'];
	if (turn.verdict.isPartial) return [sign, ' Close: that is part of it. ', accent('o'), ' counts it as right.'];
	return [sign, {right: '', slip: ' Mind the spelling.', close: ' Close, though.', wrong: ''}[turn.verdict.outcome]];
}

export function detailLines(details: Record<string, Content | undefined>, width: number): Line[] {
	return Object.entries(details).flatMap(([label, text]) =>
		text ? labelled([muted(label)], text, width, labelWidth) : [],
	);
}

/** The note and the extra fields. A long name gets a wider column, up to a third of the line. */
export function noteLines(card: Card, draw: Draw, width: number): Line[] {
	const fields = partsOfNotes(card).filter(({parts}) => parts.some(({kind}) => kind !== 'speech'));
	const column = clamp(Math.max(...fields.map(({name}) => widthOf([name]) + 2)), labelWidth, Math.floor(width / 3));
	return fields.flatMap(({name, parts}) => labelled(truncate([muted(name)], column - 1), draw(parts), width, column));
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

function comparison({graded}: RecordedTurn, verb: string, draw: Draw, width: number): Line[] {
	const {card, verdict} = graded;
	const guess = graded.guess.trim().slice(0, longestGuessShown);
	const [answer, words] = [draw(card.back), wordsOf(card.back, {maths: formulaText})];
	const isInPlace = hasSeveralGaps(card);
	if (
		(verdict.outcome === 'slip' && guess !== verdict.expected) ||
		(verdict.outcome === 'close' && verdict.doubt !== 'judge')
	) {
		const parts = diff(guess, verdict.expected);
		const isOtherForm = verdict.expected !== words || partsOfKind(card.back, 'picture').length > 0;
		return [
			...markedLines('You typed', parts.guess, 'bad', width),
			...(isInPlace && verdict.outcome === 'close' ? [] : markedLines('Answer', parts.answer, 'good', width)),
			...detailLines({'Card says': isOtherForm && !isInPlace ? answer : undefined}, width),
		];
	}
	const isWorthShowing = guess !== '' && guess !== card.answer && guess !== words;
	return detailLines(
		{[`You ${verb}`]: isWorthShowing ? [guess] : undefined, Answer: isInPlace ? undefined : answer},
		width,
	);
}

/** The rating and the next review, for an answer that moves the schedule. */
export function scheduleLine(session: GameSession, answer: RecordedTurn): Line {
	const {card, isCorrect} = answer.turn;
	if (session.isSuspended(card)) return [muted('Suspended')];
	if (!answer.isRecall || !session.schedule.isScheduled(card)) return [];
	const due = session.schedule.nextReview(card);
	const next = due === undefined ? '' : ` · next review ${describeDay(due, today())}`;
	const comesBack = !isCorrect && session.mode.picks === 'due';
	if (answer.isShown) return [muted('It comes back shortly.')];
	return [accent(ratingName(answer.rating)), muted(comesBack ? ' · comes back shortly' : next)];
}

/** Two cards that the learner mixes up. */
function sideBySide(cards: readonly Card[], width: number): Line[] {
	const cell = (parts: Parts, isBold: boolean): Span[] => [{text: excerpt(readable(parts), 160), bold: isBold}];
	return [
		[],
		[muted('You mix these up')],
		...drawTable([cards.map(({back}) => cell(back, true)), cards.map(({front}) => cell(front, false))], width),
	];
}

export function verdictLines(session: GameSession, answer: RecordedTurn, draw: Draw, width: number): Line[] {
	const {card, verdict} = answer.graded;
	const {news, ending} = session.step;
	const schedule = scheduleLine(session, answer);
	const rival = (!answer.turn.isCorrect && verdict.answersInstead) || undefined;
	const {isCorrect} = answer.turn;
	const partner = isCorrect ? undefined : session.mixedUpWith(card);
	const isRated =
		answer.isRecall && !answer.isShown && session.schedule.isScheduled(card) && !session.isSuspended(card);
	const leech: Line = [
		bold('Leech: ', 'bad'),
		'you keep forgetting this. ',
		accent('e'),
		' rewords it, ',
		accent('-'),
		' suspends it.',
	];
	const details = {
		'Mixed up':
			rival && rival !== partner?.question
				? ['That answers: ', excerpt(readable(card.partsOf(rival)), 120)]
				: undefined,
	};
	return [
		...wrap(headline(answer), width),
		...comparison(answer, guessVerb(session), draw, width),
		...detailLines(details, width),
		...noteLines(card, draw, width),
		...[news, ending].flatMap(text => (text ? wrap([bold(text, 'accent')], width) : [])),
		...(partner ? sideBySide([card, partner], width) : []),
		...(!isCorrect && session.schedule.isLeech(card) && !session.isSuspended(card) ? wrap(leech, width) : []),
		...(schedule.length > 0 ? [schedule] : []),
		...(isRated ? ratingLegend(session.schedule.intervals(card, answer), width) : []),
	];
}
