// Quiz files list every option of a question, and have a key that names the right ones by text, letter or number.

import type {Note} from '../../model/note.js';
import {countOf} from '../../support/collections.js';
import {excerpt} from '../../support/text.js';
import type {ParsedDeck} from '../parsed-deck.js';
import {error, report} from '../problems.js';

/** `marks` are the letters or numbers that the key consists of, if each could name an option. */
type Quiz = {note: Note; options: readonly string[]; byText?: string; marks?: string[]};

const isNumber = (text: string): boolean => /^-?[\d.,]+$/.test(text);

/** Whether a text may only name some options, or flag one. */
export function looksLikeKey(text: string): boolean {
	return /^(?:[a-f0-6](?:, ?[a-f0-6])*|true|false)$/i.test(text);
}

function marksIn(key: string, options: readonly string[]): string[] | undefined {
	const [, lead, rest = ''] = /^\(?([a-h\d])[.):] +(.+)/is.exec(key) ?? [];
	const isLabelled = lead && options.some(option => option === rest || option === key);
	const written = (isLabelled ? lead : key).replaceAll(/(?:option|choice|answer)[ _]?|[()]|\.$/gi, '');
	const marks = /^[A-H]{2,5}$/.test(written) ? [...written] : written.toLowerCase().split(/(?:[,;&/+\s]|\band\b)+/);
	const isMark = (mark: string): boolean =>
		/^\d\d?$/.test(mark) ? Number(mark) <= options.length : placeOf(mark, 1) >= 0 && placeOf(mark, 1) < options.length;
	return marks.every(isMark) ? marks : undefined;
}

function placeOf(mark: string, firstNumber: number): number {
	return /^\d+$/.test(mark) ? Number(mark) - firstNumber : [...'abcdefgh'].indexOf(mark.toLowerCase());
}

function quizOf(note: Note): Quiz {
	const {answer: key, wrong: options = []} = note;
	const byText =
		options.find(option => option === key) ?? options.find(option => option.toLowerCase() === key.toLowerCase());
	return {note, options, byText, marks: marksIn(key, options)};
}

/** Nothing if no key is 0, and none is the number of its options. */
function firstNumberIn(quizzes: readonly Quiz[]): number | undefined {
	if (quizzes.some(({marks}) => marks?.includes('0'))) return 0;
	return quizzes.some(({marks, options}) => marks?.includes(String(options.length))) ? 1 : undefined;
}

/** The first right option is the answer. If it is not among the options, those are only distractors. */
export function quizFields(
	written: readonly string[],
	named: readonly string[],
	also?: readonly string[],
): Pick<Note, 'answer' | 'also' | 'wrong' | 'options'> {
	// Options that start with their own letters would get a second label, and could not be shuffled.
	const ownLabel = /^\(?([A-Ha-h])[.)] +(?=\S)/;
	const filled = written.filter(Boolean);
	const areLabelled = filled.every((option, place) => placeOf(ownLabel.exec(option)?.[1] ?? '', 1) === place);
	const bare = (option: string): string => (areLabelled && filled.length > 1 ? option.replace(ownLabel, '') : option);
	const options = [...new Set(filled.map(bare))];
	const right = named.map(bare);
	const [answer = '', ...others] = right;
	return {
		answer,
		also: others.length > 0 ? [...new Set([...others, ...(also ?? [])])] : also,
		wrong: options.filter(option => !right.includes(option)),
		options: options.length > 1 && options.includes(answer) ? options : undefined,
	};
}

/** With more questions than this, keys that count from 0 would have had a 0. */
const fewQuestions = 4;

/**
 * Gives each note, whose `wrong` holds all its options, its answer and its distractors. Keys mean the same in all of them.
 * `usualFirst` is where such a file's numbers start, if the keys don't show it.
 */
export function answerByKeys(notes: readonly Note[], usualFirst: 0 | 1, parsed: ParsedDeck): Note[] {
	const quizzes = notes.map(quizOf);
	const asked = quizzes.filter(({options}) => options.some(Boolean));
	const arePlaces = countOf(asked, ({marks, byText}) => marks && !byText) >= countOf(asked, ({marks}) => !marks);
	const listsAnswers = countOf(asked, ({byText}) => byText) * 2 > asked.length;
	const numbered = arePlaces ? asked.filter(({marks}) => marks?.some(isNumber)) : [];
	const firstNumber = firstNumberIn(numbered);
	const doubt = (reason: string): void => {
		parsed.doubts.push({about: 'cards', line: numbered[0]?.note.line ?? 1, reason});
	};
	if (numbered.length > 0 && numbered.every(({options}) => options.filter(Boolean).every(isNumber)))
		doubt('the options are numbers, and the number that names the right one was taken for its place among them');
	else if (firstNumber === undefined && usualFirst === 0 && numbered.length > fewQuestions)
		doubt('no answer is the first option or the last, so they were counted from 0 by a guess');

	return quizzes.flatMap(({note, options, byText, marks}) => {
		const isPlace = marks && options.some(Boolean) && (arePlaces || (listsAnswers && !byText));
		const [answer, ...others] = isPlace
			? marks.map(mark => options[placeOf(mark, firstNumber ?? usualFirst)])
			: [byText ?? (arePlaces && options.some(Boolean) ? undefined : note.answer)];
		if (!answer || !others.every(Boolean)) {
			report(parsed, error(note.line, `there is no option "${excerpt(note.answer)}"; name one that the question has`));
			return [];
		}
		return {...note, ...quizFields(options, [answer, ...others] as string[], note.also)};
	});
}
