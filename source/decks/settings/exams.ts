// The setting `exams`.

import {hash} from 'node:crypto';
import type {ExamSetting, TopicExam} from '../../model/deck-settings.js';
import {parseSearch} from '../../search/parse.js';
import {isDayText, parseDay} from '../../support/day.js';
import {collapseSpaces, excerpt} from '../../support/text.js';

function examIn(value: unknown): ExamSetting | undefined {
	const {name = 'Exam', day, search = ''} = (value ?? {}) as Record<string, unknown>;
	// TOML has dates of its own.
	const dayText = day instanceof Date ? day.toISOString().slice(0, 10) : String(day);
	const isWhole = typeof name === 'string' && typeof search === 'string' && isDayText(dayText);
	return isWhole ? {name: excerpt(collapseSpaces(name), 200) || 'Exam', day: dayText, search} : undefined;
}

export function mistakeInExams(value: unknown): string | undefined {
	const exams = Array.isArray(value) ? value.map(examIn) : [];
	const [first] = exams.flatMap(exam => {
		const mistake = exam && parseSearch(exam.search).mistake;
		return mistake ? `the search of the exam "${excerpt(exam.name)}" has a mistake: ${mistake}` : [];
	});
	return first;
}

export function readExams(value: unknown): ExamSetting[] | undefined {
	const exams = Array.isArray(value) ? value.map(examIn) : [undefined];
	return exams.includes(undefined) || mistakeInExams(value) ? undefined : (exams as ExamSetting[]);
}

/** Answers name their pool, so it is made of what is the same on another machine. */
export function topicExamOf({name, day, search}: ExamSetting, root: string): TopicExam {
	return {
		name,
		search,
		root,
		day: parseDay(day),
		pool: `exam-${hash('sha256', [name, day, search].join('\n')).slice(0, 6)}`,
	};
}
