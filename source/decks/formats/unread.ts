// Syntaxes of other programs that we know by sight and don't read. Taken for delimited text, they would give false cards.

import {countOf} from '../../support/collections.js';
import {emptyDeck, type ParsedDeck} from '../parsed-deck.js';
import {error} from '../problems.js';

const sampleLength = 50_000;

/** Every card starts with a `# question` line, and `---` lines stand between cards. */
function isHascard(sample: string): boolean {
	const sections = sample
		.split(/^-{3} *$/m)
		.map(section => section.trim().split('\n'))
		.filter(([first]) => first);
	const isCard = ([first = '', ...rest]: string[]): boolean =>
		/^# \S/.test(first) &&
		rest.length > 0 &&
		!rest.some(line => line.startsWith('#')) &&
		!(rest.length > 1 && rest.every(line => /\S[,;\t|]\S/.test(line)));
	return sections.length > 1 && countOf(sections, isCard) >= sections.length * 0.8;
}

/** RemNote writes `question―answer`. In Japanese and in prose, that bar comes doubled or between spaces. */
function isRemNote(sample: string): boolean {
	const lines = sample.includes('―') ? sample.split('\n').filter(line => line.trim() !== '') : [];
	const cards = countOf(lines, line => /[^\s―\u3000-\u9fff]―(?!―)/.test(line) && !/\S\t|^(?:Q|A|C):/.test(line));
	return cards > 0 && cards * 5 >= lines.length;
}

export function unreadSyntaxOf(text: string): string | undefined {
	const sample = text.slice(0, sampleLength);
	if (isRemNote(sample)) return 'RemNote';
	// Each of these syntaxes needs one or the other, and most decks have neither.
	if (!sample.includes(':') && !sample.includes('---')) return undefined;
	if (/^\*+ .*:drill:/m.test(sample)) return 'org-drill';
	if (/^\*+ .*:fc:/m.test(sample)) return 'org-fc';
	if (/^ *:ANKI_NOTE_TYPE:/m.test(sample)) return "anki-editor's Org";
	return isHascard(sample) ? 'hascard' : undefined;
}

export function unreadAdvice(syntax: string): string {
	if (syntax === 'RemNote')
		return 'this is from RemNote, whose text is not read; export it there for Anki, and run "flashcards import" on that';
	return `this is in ${syntax} syntax, which is not read; write its cards as "Q:" and "A:" lines in a .md file`;
}

export function readUnread(text: string): ParsedDeck {
	const syntax = unreadSyntaxOf(text);
	return syntax
		? {...emptyDeck(), problems: [error(0, unreadAdvice(syntax))]}
		: {...emptyDeck(), whyNoDeck: 'Org files are not read'};
}
