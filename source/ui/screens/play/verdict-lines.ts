import {formulaText} from '../../../content/maths/draw.js';
import {type Parts, partsOfKind, wordsOf} from '../../../content/parts.js';
import {readable} from '../../../content/readable.js';
import {type DiffPart, diff, isSentence} from '../../../grading/diff.js';
import {hasSeveralGaps, isFlipCard} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {isInLanguageLearnt} from '../../../model/languages.js';
import {hasSeveralRight, labelsOf, rightOptionsOf} from '../../../model/options.js';
import type {GameSession} from '../../../play/game-session.js';
import type {RecordedTurn} from '../../../play/recorded-turn.js';
import {isBuried} from '../../../schedule/card-state.js';
import {ratingName, ratings} from '../../../schedule/rating.js';
import {describeDay, today} from '../../../support/day.js';
import {excerpt} from '../../../support/text.js';
import type {Draw} from '../../layout/card-view.js';
import {detailLines, noteLines} from '../../layout/details.js';
import {accent, bold, type Line, muted, type Span, spansOf, type Tone, textWidth} from '../../layout/line.js';
import type {Style} from '../../layout/pieces.js';
import {drawTable} from '../../layout/table.js';
import {labelled, wrap} from '../../layout/wrap.js';
import {ownWordsLines} from './own-words.js';
import {missLine} from './stage.js';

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
export const longestGuessShown = 300;

export function guessVerb({prompt}: RecordedTurn): string {
	return prompt.options ? 'chose' : 'typed';
}

export function verdictSign({turn, isShown}: RecordedTurn): Span {
	if (isShown) return bold('○ New card.', 'accent');
	return turn.isCorrect ? bold(`✓ ${turn.feedback}`, 'good') : bold(`✗ ${turn.feedback}`, 'bad');
}

function headline(answer: RecordedTurn): Line {
	const {turn, graded, isOverturned, wasRetried} = answer;
	const sign = verdictSign(answer);
	if (answer.isShown) return [sign];
	if (answer.prompt.isSteal && turn.isCorrect) return [sign, ` ${answer.prompt.player} steals the point.`];
	if (graded.verdict.doubt === 'judge') return [sign, ' By your own verdict.'];
	if (isOverturned) return [sign, ' You overturned the verdict.'];
	if (wasRetried && turn.isCorrect) return [sign, ' On the second try.'];
	if (turn.verdict.isPartial) return [sign, ' Close: that is part of it. ', accent('o'), ' counts it as right.'];
	if (turn.verdict.check === 'article') return [sign, ' It takes another article.'];
	// Another card's answer is no near miss, however alike the two look.
	if (!turn.isCorrect && (wasRetried || turn.verdict.answersInstead)) return [sign];
	return [sign, {right: '', slip: ' Mind the spelling.', close: ' Close, though.', wrong: ''}[turn.verdict.outcome]];
}

/** The differing letters are underlined, and pointed at from a row below for terminals that show no styles. */
function markedLines(label: string, parts: readonly DiffPart[], tone: Tone, width: number, style?: Style): Line[] {
	const lines = detailLines(
		{[label]: parts.map(({text, differs}) => (differs ? {...bold(text, tone), underline: true} : {...style, text}))},
		width,
	);
	return lines.flatMap(line => {
		const marks = spansOf(line).map(({text, underline}) =>
			(underline ? '^'.repeat(textWidth(text.trimEnd() || text)) : '').padEnd(textWidth(text)),
		);
		return marks.join('').includes('^') ? [line, [{text: marks.join(''), tone}]] : [line];
	});
}

/** A longer answer would be hard to read all in bold. */
const longestStressed = 100;

export function comparison(recorded: RecordedTurn, draw: Draw, width: number, isLow: boolean): Line[] {
	const {graded, turn, isJudged} = recorded;
	const {card, verdict} = graded;
	if (isJudged && isFlipCard(card)) return ownWordsLines(card, graded.guess, draw, width);
	const guess = graded.guess.trim().slice(0, longestGuessShown);
	const words = wordsOf(card.back, {maths: formulaText});
	const stress: Style | undefined = turn.isCorrect || words.length > longestStressed ? undefined : {bold: true};
	const answer = draw(card.back, {style: stress});
	const isInPlace = hasSeveralGaps(card);
	// A low window may have room for only the first of the two.
	const inOrder = (typed: Line[], right: Line[]): Line[] => (isLow ? [...right, ...typed] : [...typed, ...right]);
	const isNear =
		verdict.outcome === 'slip' ? guess !== verdict.expected : verdict.outcome === 'close' && verdict.doubt !== 'judge';
	// In a sentence of the language being learnt, every word that differs is worth seeing.
	const isWordByWord =
		verdict.outcome !== 'right' && guess !== '' && isSentence(verdict.expected) && isInLanguageLearnt(card);
	if (isNear || isWordByWord) {
		const parts = diff(guess, verdict.expected);
		const isOtherForm = verdict.expected !== words || partsOfKind(card.back, 'picture').length > 0;
		return [
			...inOrder(
				markedLines('You typed', parts.guess, 'bad', width),
				isInPlace && verdict.outcome === 'close' ? [] : markedLines('Answer', parts.answer, 'accent', width, stress),
			),
			...detailLines({'Card says': isOtherForm && !isInPlace ? answer : undefined}, width),
		];
	}
	const isWorthShowing = guess !== '' && guess !== card.answer && guess !== words;
	return inOrder(
		detailLines(
			{[`You ${guessVerb(recorded)}`]: isWorthShowing ? [turn.isCorrect ? guess : muted(guess)] : undefined},
			width,
		),
		detailLines({Answer: isInPlace ? undefined : answer}, width),
	);
}

/** The options where they stood, with the right one and a wrong pick marked. `isBrief` leaves the others out. */
function optionLines(
	{prompt: {options = []}, graded: {card}, picks = []}: RecordedTurn,
	draw: Draw,
	width: number,
	isBrief: boolean,
): Line[] {
	const labels = labelsOf(options);
	return options.flatMap((option, index) => {
		const [sign, style]: [string, Style] = rightOptionsOf(card).includes(option)
			? ['✓', {bold: true}]
			: picks.includes(option)
				? ['✗', {tone: 'bad'}]
				: [' ', {tone: 'muted'}];
		if (isBrief && sign === ' ') return [];
		const box = hasSeveralRight(card) ? (picks.includes(option) ? '[x] ' : '[ ] ') : '';
		const label = {...style, text: `${sign} ${labels[index]}  ${box}`, ...(sign === '✓' && {tone: 'good' as const})};
		return labelled([label], draw(card.partsOf(option), {style}), width);
	});
}

/** The rating and the next review, for an answer that moves the schedule. */
export function scheduleLine(session: GameSession, answer: RecordedTurn): Line {
	const {card, isCorrect} = answer.turn;
	if (session.isSuspended(card)) return [muted('Suspended')];
	if (isBuried(session.stateOf(card), today())) return [muted('Not again today')];
	if (answer.prompt.step !== undefined && !isCorrect) return [muted('It goes back a step.')];
	if (!answer.isRecall || !session.schedule.isScheduled(card)) return [];
	const due = session.schedule.nextReview(card);
	const byPlan = session.schedule.examOf(card) ? ' · the exam plan picks the next day' : '';
	const next = due === undefined ? byPlan : ` · next review ${describeDay(due, today())}`;
	const comesBack = !isCorrect && session.mode.picks === 'due';
	if (answer.isShown) return [muted('It comes back shortly.')];
	return [
		accent(answer.prompt.step === undefined ? ratingName(answer.rating) : 'Learnt'),
		muted(comesBack ? ' · comes back shortly' : next),
	];
}

/** Two cards that the learner mixes up. */
function mixedUpLines(cards: readonly Card[], width: number): Line[] {
	const cell = (parts: Parts, isBold: boolean): Span[] => [{text: excerpt(readable(parts), 160), bold: isBold}];
	return [
		[],
		[muted('You mix these up')],
		...drawTable([cards.map(({back}) => cell(back, true)), cards.map(({front}) => cell(front, false))], width),
	];
}

function isTwinsAnswer({question, answer, file}: Card, given: string): boolean {
	return given !== answer && file.cards.some(other => other.question === question && other.answer === given);
}

export function verdictLines(
	session: GameSession,
	answer: RecordedTurn,
	draw: Draw,
	width: number,
	isLow: boolean,
): Line[] {
	const {card, verdict} = answer.graded;
	const {news, ending} = session.step;
	const {isCorrect} = answer.turn;
	const rival = isCorrect ? undefined : verdict.answersInstead;
	const stolen = answer.prompt.isSteal ? session.answers.at(-2) : undefined;
	const partner = isCorrect ? undefined : session.mixedUpWith(card);
	const leech: Line = [
		bold('Leech: ', 'bad'),
		'you keep forgetting this. ',
		accent('e'),
		' rewords it, ',
		accent('-'),
		' suspends it.',
	];
	// An edit may have changed the answer since the options were made.
	const options = answer.prompt.options?.includes(card.answer) ? optionLines(answer, draw, width, isLow) : [];
	const details = {
		Also:
			isCorrect && !answer.isJudged && isTwinsAnswer(card, verdict.expected)
				? ['Another card asks this too, and has your answer.']
				: undefined,
		'Mixed up':
			rival && rival !== partner?.question
				? ['That answers: ', excerpt(readable(card.partsOf(rival)), 120)]
				: undefined,
	};
	return [
		...(isLow || options.length === 0 ? [] : [...options, []]),
		...wrap(headline(answer), width),
		...(options.length === 0 ? comparison(answer, draw, width, isLow) : isLow ? options : []),
		...(stolen ? wrap(missLine(stolen), width) : []),
		...detailLines(details, width),
		...noteLines(card, draw, width, 'x'),
		...[news, ending].flatMap(text => (text ? wrap([bold(text, 'accent')], width) : [])),
		...(partner ? mixedUpLines([card, partner], width) : []),
		...(!isCorrect && session.isRecorded && session.schedule.isLeech(card) && !session.isSuspended(card)
			? wrap(leech, width)
			: []),
	];
}

export function ratingLines(session: GameSession, answer: RecordedTurn, width: number): Line[] {
	const {card} = answer.graded;
	const schedule = scheduleLine(session, answer);
	const isRated =
		answer.isRecall && !answer.isShown && session.schedule.isScheduled(card) && !session.isSuspended(card);
	return [
		...(schedule.length > 0 ? [schedule] : []),
		...(isRated ? ratingLegend(session.schedule.intervals(card, answer), width) : []),
	];
}
