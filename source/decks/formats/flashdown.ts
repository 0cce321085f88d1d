// flashdown's .fd: `front: back` lines, a note on the indented lines below, `# Section` and `//` comments.

import {blankNote, type Fields, type Note} from '../../model/note.js';
import {excerpt} from '../../support/text.js';
import {emptyDeck, type ParsedDeck} from '../parsed-deck.js';
import {error, report} from '../problems.js';
import {appendLines, removeLines} from '../splices.js';

function write({question, answer, note}: Fields): string {
	return [`${question}: ${answer}`, ...(note?.split('\n').map(line => `  ${line}`) ?? [])].join('\n');
}

export function readFlashdown(text: string): ParsedDeck {
	// flashdown asks every card both ways.
	const parsed: ParsedDeck = {...emptyDeck(), settings: {reverse: true}};
	let category = '';
	let start = 0;
	let open: Note | undefined;
	for (const [index, line] of text.split('\n').entries()) {
		const place = {line: index + 1, start, end: start + line.length};
		const colon = line.indexOf(': ');
		start = place.end + 1;
		if (open && /^\s+\S/.test(line) && !/^\s*\/\//.test(line)) {
			open.note = open.note ? `${open.note}\n${line.trim()}` : line.trim();
			open.end = place.end;
			continue;
		}
		open = undefined;
		if (/^#+ /.test(line)) category = line.replace(/^#+/, '').trim();
		else if (/^\s*(?:\/\/|$)/.test(line)) continue;
		else if (line.slice(0, Math.max(0, colon)).trim() === '' || line.slice(colon + 2).trim() === '') {
			report(parsed, error(place.line, `"${excerpt(line)}" is no card; write it as front: back`));
		} else {
			open = {
				...blankNote(place),
				category,
				question: line.slice(0, colon).trim(),
				answer: line.slice(colon + 2).trim(),
			};
			parsed.notes.push(open);
		}
	}
	const add = (fields: Fields): string =>
		(fields.category === category ? '' : `\n# ${fields.category}\n\n`) + write(fields);
	parsed.editor = {
		fields: ['question', 'answer', 'category', 'note'],
		add: fields => appendLines(text, add(fields)),
		replace: (note, fields) =>
			note.category === fields.category
				? [{...note, text: write(fields)}]
				: [...removeLines(text, note), ...appendLines(text, add(fields))],
		remove: note => removeLines(text, note),
	};
	return parsed;
}
