import {excerpt} from '../../../support/text.js';
import {fillField} from '../../fields.js';
import {fieldTooLong, limits, tooManyGaps} from '../../limits.js';
import {type Entry, emptyDeck, error, type ParsedDeck} from '../../parsed-deck.js';
import {type Block, BlockReader} from './blocks.js';
import {cardsFromGaps} from './gaps.js';
import {markdownEditor} from './write.js';

/** The block's cards, or why it has none. */
function entriesOf({kind, fields, category, line, start, end}: Block): Entry[] | string {
	if (fields.length > limits.fieldsInCard)
		return `this card has more than the limit of ${limits.fieldsInCard} fields; split it up`;
	const entry: Entry = {question: '', answer: '', category, line, start, end};
	for (const {name, lines} of fields) {
		const text = lines.join('\n');
		if (text.length > limits.fieldLength + 1) return fieldTooLong;
		const earlier = name === 'note' || name === 'hint' ? entry[name] : undefined;
		fillField(entry, name, earlier ? `${earlier}\n${text.trim()}` : text);
	}
	if (kind === 'cloze') {
		const cards = cardsFromGaps(entry.question)?.filter(({answer}) => answer !== '');
		if (!cards) return tooManyGaps;
		if (cards.length === 0) return `no gap in "${excerpt(entry.question)}"; put [brackets] around the words to hide`;
		return cards.map(sides => ({...entry, ...sides, hint: sides.hint ?? entry.hint}));
	}
	if (entry.question === '') return 'the question is empty; write it after "Q:"';
	const place = kind === 'inline' ? 'after the "::"' : 'on an "A:" line';
	return entry.answer === '' ? `no answer for "${excerpt(entry.question)}"; write it ${place}` : [entry];
}

/** For a .txt file that is written with Q: and A: lines. */
export function looksLikeMarkdown(text: string): boolean {
	const sample = text.slice(0, 5000);
	return /^Q:/m.test(sample) && /^A:/m.test(sample);
}

export function readMarkdown(text: string): ParsedDeck {
	const parsed = emptyDeck();
	const {blocks, category} = new BlockReader(text, parsed);
	for (const block of blocks) {
		const entries = entriesOf(block);
		if (typeof entries === 'string') parsed.problems.push(error(block.line, entries));
		else parsed.entries.push(...entries);
	}
	// A deck that was just made has a title and nothing else.
	const isBlankDeck = parsed.settings.title !== undefined && text.trimEnd().endsWith('---');
	parsed.isNoDeck = blocks.length === 0 && !isBlankDeck;
	parsed.editor = markdownEditor(text, blocks, category);
	return parsed;
}
