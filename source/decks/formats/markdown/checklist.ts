// A quiz's options as a list of boxes under its question, with the right ones ticked.

import type {Entry, Note} from '../../../model/note.js';
import {quizFields} from '../../tables/options.js';

const item = /^ {0,3}[-*+] \[([ xX])\] +(\S.*)/;

/** For a note that has no answer. Nothing unless its question ends in such a list. */
export function withChecklistRead(note: Note): Note | undefined {
	const lines = note.question.split('\n');
	const start = lines.findLastIndex(line => !item.test(line)) + 1;
	const items = lines.slice(start).map(line => item.exec(line) as RegExpExecArray);
	const textsOf = (some: typeof items): string[] => some.map(([, , text = '']) => text.trim());
	const right = textsOf(items.filter(([, box]) => box !== ' '));
	if (start === 0 || items.length < 2 || right.length === 0) return undefined;
	return {...note, question: lines.slice(0, start).join('\n').trim(), ...quizFields(textsOf(items), right, note.also)};
}

/** The same note with its options at the end of its question, if it has any that fit on a line each. */
export function withChecklistWritten(note: Entry): Entry {
	const {options, wrong = [], also = [], answer} = note;
	const right = options?.filter(option => !wrong.includes(option)) ?? [];
	if (!options || right[0] !== answer || options.some(option => option.includes('\n'))) return note;
	const items = options.map(option => `- [${right.includes(option) ? 'x' : ' '}] ${option}`);
	const question = [note.question, ...items].join('\n');
	return {...note, question, answer: '', wrong: [], also: also.filter(other => !right.includes(other))};
}
