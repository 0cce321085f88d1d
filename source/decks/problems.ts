// What a reader has to say besides its notes.

import {sumBy} from 'es-toolkit';
import {groupBy} from '../support/collections.js';
import {formatCount} from '../support/text.js';
import {limits} from './limits.js';

/** An error is something left unread. A warning is a guess or an oddity. Line 0 means the whole file. */
export type Problem = {line: number; severity: 'error' | 'warning'; message: string; alsoAt?: readonly number[]};

/** A guess that may make every card wrong, so the learner is asked about it. `reason` is a clause, as a problem's message is. */
export type Doubt = {about: 'columns' | 'encoding' | 'cards'; line: number; reason: string};

export function error(line: number, message: string): Problem {
	return {line, severity: 'error', message};
}

export function warning(line: number, message: string): Problem {
	return {line, severity: 'warning', message};
}

/** Past the limit, one last problem says that there are more. It is an error if any of those is. */
export function report({problems}: {problems: Problem[]}, problem: Problem): void {
	const last = problems[limits.problemsInFile];
	if (problems.length < limits.problemsInFile) problems.push(problem);
	else if (!last)
		problems.push({
			...problem,
			message: `more problems follow; only the first ${formatCount(limits.problemsInFile)} are listed`,
		});
	else if (isError(problem)) last.severity = 'error';
}

export function isError(problem: Problem): boolean {
	return problem.severity === 'error';
}

export function unreadLinesIn(problems: readonly Problem[]): number {
	return sumBy(problems.filter(isError), ({alsoAt = []}) => 1 + alsoAt.length);
}

/** Up to so many errors with one cause are listed one by one. */
const mostAlike = 50;

/** Makes one problem of many errors that differ only in the text that they quote. */
export function foldAlike(problems: readonly Problem[]): Problem[] {
	const causeOf = (problem: Problem): unknown =>
		isError(problem) ? problem.message.replaceAll(/".*"(?=[;,] )|\d+/gs, '') : problem;
	return [...groupBy(problems, causeOf).values()].flatMap(([first, ...others]) => {
		if (!first || others.length < mostAlike) return first ? [first, ...others] : [];
		const alsoAt = others.map(({line}) => line);
		const lines = `${formatCount(alsoAt.length)} more lines: ${alsoAt.slice(0, 5).join(', ')} and so on`;
		return {...first, alsoAt, message: `${first.message} (the same goes for ${lines})`};
	});
}

const remedies = {
	columns: 'play it once to confirm or correct that, or set "columns"',
	encoding: 'play it once to confirm or correct that, or set "encoding"',
	cards: 'play it once to confirm its cards, or set "confirmed"',
};

export function warningOf({about, line, reason}: Doubt): Problem {
	return warning(line, `${reason}; ${remedies[about]}`);
}

/** `file:line: message`, as editors and build tools read it. */
export function describeProblem(file: string, {line, severity, message}: Problem): string {
	return `${file}:${Math.max(line, 1)}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}
