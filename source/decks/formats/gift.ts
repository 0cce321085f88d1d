// Moodle's GIFT format. Questions are parsed one by one, so that a fault in one spares the others.

import {maxBy} from 'es-toolkit';
import type {GIFTQuestion, NumericalFormat, TextChoice, TextFormat} from 'gift-pegjs';
import {htmlToText} from '../../content/html/to-text.js';
import {gapMark} from '../../content/parts.js';
import {blankNote, type Fields} from '../../model/note.js';
import {loadLibrary} from '../../support/libraries.js';
import {excerpt, lineCounter} from '../../support/text.js';
import {fieldTooLong, isOverlong} from '../limits.js';
import {emptyDeck, type ParsedDeck} from '../parsed-deck.js';
import {error, report, warning} from '../problems.js';
import {quizFields} from '../tables/options.js';

type Sides = Omit<Fields, 'category'>;

export function isGift(text: string): boolean {
	const sample = text.slice(0, 5000);
	return (
		/^\$CATEGORY:|^::[^:\n\t]+::[^{\t]*\{|\{\s*[=~][^{}]*\s~[^{}]*\}\s*$/m.test(sample) &&
		!/^[^{\n]*[\t,].*\{[=~]/.test(sample)
	);
}

function textOf(written: TextFormat | null): string {
	const {format, text = ''} = written ?? {};
	return format === 'html' || (format === 'moodle' && /<\/\w+>|<br/.test(text)) ? htmlToText(text) : text.trim();
}

function numberOf({type, number = 0, range, numberLow = 0, numberHigh = 0}: NumericalFormat): Omit<Sides, 'question'> {
	if (type === 'high-low') return {answer: `${numberLow} to ${numberHigh}`, range: [numberLow, numberHigh]};
	if (!range) return {answer: String(number)};
	// So that 3.14 + 0.01 is 3.15, and not a hair under it.
	const rounded = (value: number): number => Number(value.toPrecision(14));
	return {answer: String(number), note: `± ${range}`, range: [rounded(number - range), rounded(number + range)]};
}

/** An option with a part of the marks is one of several right ones. Among typed answers it is only nearly right. */
function choicesOf(choices: readonly TextChoice[], areTyped: boolean): Omit<Sides, 'question'> {
	const creditOf = ({isCorrect, weight}: TextChoice): number => weight ?? (isCorrect ? 100 : 0);
	const best = Math.max(...choices.map(creditOf));
	const right = choices.filter(
		choice => creditOf(choice) > 0 && (creditOf(choice) === best || (!areTyped && best < 100)),
	);
	const textsOf = (some: readonly TextChoice[]): string[] => some.map(({text}) => textOf(text));
	const offered = areTyped ? choices.filter(choice => creditOf(choice) <= 0) : choices;
	return {...quizFields(textsOf(offered), textsOf(right)), note: textOf(right[0]?.feedback ?? null)};
}

/** The cards that a question makes, or why it makes none. */
function sidesOf(parsed: Exclude<GIFTQuestion, {type: 'Category'}>): Sides[] | string {
	const stem = textOf(parsed.stem);
	const question = parsed.hasEmbeddedAnswers ? stem.replace(/_____(?: (?=[.,;:!?]))?/, gapMark) : stem;
	switch (parsed.type) {
		case 'MC':
		case 'Short':
			return [{question, ...choicesOf(parsed.choices, parsed.type === 'Short')}];
		case 'TF':
			return [{question, ...quizFields(['True', 'False'], [parsed.isTrue ? 'True' : 'False'])}];
		case 'Numerical': {
			const {choices} = parsed;
			const best = Array.isArray(choices) ? maxBy(choices, ({weight}) => weight ?? 100)?.text : choices;
			return best ? [{question, ...numberOf(best)}] : 'it names no number';
		}
		case 'Matching':
			return parsed.matchPairs
				.filter(({subquestion}) => textOf(subquestion))
				.map(({subquestion, subanswer}) => ({
					question: `${question}\n${textOf(subquestion)}`.trim(),
					answer: subanswer.trim(),
				}));
		default:
			return parsed.type === 'Essay' ? 'an essay has no answer to learn' : 'it has no answers in braces';
	}
}

function parseOne(written: string): GIFTQuestion | string {
	if (isOverlong(written)) return fieldTooLong;
	try {
		return loadLibrary('gift-pegjs').parse(written)[0] as GIFTQuestion;
	} catch (failure) {
		const found = (failure as {found?: string}).found;
		return `this is not valid GIFT${found ? ` at a "${found}"` : ''}; close its braces, and write \\ before any ~ = # { } or : in its text`;
	}
}

export function readGift(text: string): ParsedDeck {
	const parsed = emptyDeck();
	const lineOf = lineCounter(text);
	let category = '';
	// Blank lines end a question, unless more of its answers follow. A category's line may stand right above one.
	for (const {0: written, 1: path, index: start} of text.matchAll(
		/^\$CATEGORY:(.*)|^(?:(?!\$CATEGORY:)[ \t]*\S.*\n?(?:\s{1,200}?(?=^[ \t]*[=~}]))?){1,2000}/gm,
	)) {
		if (path !== undefined) category = path.replace(/^\s*(?:\$\w+\$\/)?(?:top\/)?/, '').trim();
		const source = path === undefined ? written.replaceAll(/^[ \t]*(?:\/\/.*\n?|\n)/gm, '').trim() : '';
		if (source === '') continue;
		const place = {line: lineOf(start), start, end: start + written.trimEnd().length};
		const question = parseOne(source);
		if (typeof question === 'string') report(parsed, error(place.line, question));
		if (typeof question === 'string' || question.type === 'Category') continue;
		const sides = sidesOf(question);
		const feedback = 'globalFeedback' in question ? textOf(question.globalFeedback) : '';
		if (typeof sides === 'string') report(parsed, warning(place.line, `"${excerpt(source)}" makes no card: ${sides}`));
		for (const own of typeof sides === 'string' ? [] : sides) {
			const note = [own.note, feedback].filter(Boolean).join('\n') || undefined;
			if (own.question && own.answer) parsed.notes.push({...blankNote(place), ...own, note, category});
			else report(parsed, error(place.line, `no answer for "${excerpt(source)}"; mark the right one with =`));
		}
	}
	return parsed;
}
