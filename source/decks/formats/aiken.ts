// Moodle's Aiken format: a question, its options as `A. …` lines, and `ANSWER: B`.

import {blankNote, type Note} from '../../model/note.js';
import {excerpt} from '../../support/text.js';
import {emptyDeck, type ParsedDeck} from '../parsed-deck.js';
import {error, report} from '../problems.js';
import {answerByKeys} from '../tables/options.js';

const optionLine = /^([A-H])[.)]\s+(.*)/i;
const keyLine = /^(?:correct )?answer\s*:\s*(.*)/i;

export function isAiken(text: string): boolean {
	return /^ *A[.)]\s.*\n+ *B[.)]\s.*\n+(?: *[C-H][.)]\s.*\n+)* *(?:correct )?answer *: *[A-H]\b/im.test(
		text.slice(0, 5000),
	);
}

export function readAiken(text: string): ParsedDeck {
	const parsed = emptyDeck();
	const notes: Note[] = [];
	let open: (Note & {wrong: string[]}) | undefined;
	const reportOpen = (): void => {
		if (open)
			report(
				parsed,
				error(open.line, `no answer for "${excerpt(open.question)}"; end it with a line such as ANSWER: B`),
			);
	};
	let start = 0;
	for (const [index, written] of text.split('\n').entries()) {
		const line = written.trim();
		const [, letter = '', option] = optionLine.exec(line) ?? [];
		const key = keyLine.exec(line)?.[1];
		if (open && key) {
			notes.push({...open, answer: key, end: start + written.length});
			open = undefined;
		} else if (open && option && 'abcdefgh'.indexOf(letter.toLowerCase()) === open.wrong.length) {
			open.wrong.push(option);
		} else if (open?.wrong.length === 0) {
			open.question = `${open.question}\n${written}`.trimEnd();
		} else if (line !== '') {
			reportOpen();
			open = {...blankNote({line: index + 1, start, end: start}), question: line.replace(/^\d+[.)] +/, ''), wrong: []};
		}
		start += written.length + 1;
	}
	reportOpen();
	parsed.notes = answerByKeys(notes, 1, parsed);
	return parsed;
}
