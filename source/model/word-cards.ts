// A word of the language being learnt can be asked by ear, or for its reading. It stays the same card, with one history.

import {gapMark, mediaMarker, partsOfKind, wordsOf} from '../content/parts.js';
import {isKana} from '../grading/kana.js';
import {withQuestion} from './asking.js';
import {Card, type CardDetails} from './card.js';
import type {CardId} from './card-id.js';
import {reverseCard} from './cards-of.js';
import {isInLanguageLearnt, languageOf, readingOf} from './languages.js';

export type WordDirection = 'listening' | 'reading';

const longestDictation = 200;

/** A card of a deck, asked in another way. */
export class WordCard extends Card {
	readonly written: Card;

	/** `toWord` is the written card, turned if need be so that its answer is the word. */
	constructor(written: Card, toWord: Card, question: string, answer: string, details: CardDetails) {
		const {code = ''} = languageOf(toWord, 'answer') ?? {};
		const rules = {...written.rules, flip: undefined, language: code ? `${code},${code}` : written.rules.language};
		const extras = [
			{name: 'Meaning', text: toWord.question},
			...written.extras.filter(({name}) => name !== withQuestion),
		];
		super(
			question,
			answer,
			written.category,
			{note: written.note, tags: written.tags, extras, rules, ...details},
			toWord.origin,
		);
		this.written = written;
	}

	override get id(): CardId {
		return this.written.id;
	}

	override get reversedId(): CardId {
		return this.written.reversedId;
	}
}

function turnedToWord(card: Card): Card | undefined {
	if (card.question.includes(gapMark)) return undefined;
	return [card, reverseCard(card)].find(turned => readingOf(turned, 'answer') || isInLanguageLearnt(turned));
}

/** Japanese is read from its kana, as a voice may not know how its characters are meant. */
export function speechOf(card: Card, side: 'question' | 'answer', text: string): {language?: string; text: string} {
	const reading = readingOf(card, side);
	if (reading && isKana(reading)) return {language: 'ja', text: reading};
	return {language: languageOf(card, side)?.code || undefined, text};
}

/** Its own recording is played, and else it is spoken. */
function byEar(written: Card, toWord: Card): WordCard | undefined {
	const word = wordsOf(toWord.back);
	if (word === '' || word.length > longestDictation || word.includes('\n')) return undefined;
	const beside = toWord === written ? [] : written.extras.filter(({name}) => name === withQuestion);
	const [recording] = partsOfKind([...toWord.back, ...beside.flatMap(({text}) => written.partsOf(text))], 'sound');
	const reading = readingOf(toWord, 'answer');
	const also = reading ? [word, reading] : [word];
	if (recording) return new WordCard(written, toWord, mediaMarker(recording), word, {also});
	// A voice would read out slashes and asides, so it says just the first form.
	const [first = word] = word
		.replaceAll(/ ?\(.*?\)|[[\]]/g, '')
		.split(/ ?[/;] ?/)
		.filter(Boolean);
	const {language, text} = speechOf(toWord, 'answer', first);
	return language
		? new WordCard(written, toWord, mediaMarker({kind: 'speech', language, text}), first, {also})
		: undefined;
}

function forReading(written: Card, toWord: Card): WordCard | undefined {
	const reading = readingOf(toWord, 'answer');
	// Without its sound, which would give the reading away.
	return reading
		? new WordCard(written, toWord, wordsOf(toWord.back), reading, {also: toWord.origin.note.readings})
		: undefined;
}

/** Nothing for a card that has no such word, no sound for it, or no reading. */
export function wordCardOf(written: Card, direction: WordDirection): WordCard | undefined {
	const toWord = turnedToWord(written);
	return toWord && (direction === 'listening' ? byEar : forReading)(written, toWord);
}
