// Which language a card's answer is in: as its deck says, or else as the deck's words show.

import {maxBy} from 'es-toolkit';
import {gapMark, type Parts, plainTextOf} from '../../content/parts.js';
import {categoryKey} from '../../support/category.js';
import {countOf, groupBy, lazy, memoize} from '../../support/collections.js';
import {backOf, frontOf} from '../sides.js';
import {looksTechnical} from '../technical-words.js';
import {type Token, tidy, tokenize} from '../tokens.js';
import type {Gradable} from '../verdict.js';
import {isListed} from '../word-list.js';
import {isEnglish, languages, languageWithCode} from './index.js';
import {english, type Language, unknownLanguage} from './language.js';

/** Fewer answers than this say nothing about their language. */
const leastAnswers = 3;
const sampleSize = 200;

type Sided = Pick<Gradable, 'question' | 'answer' | 'front' | 'back' | 'category' | 'rules' | 'isReversed'>;

function wordsIn(side: Parts): Token[] {
	return tokenize(tidy(plainTextOf(side).slice(0, 200))).filter(
		({kind, text, written}) => kind === 'word' && !/^[A-Z]+$/.test(written) && !/^[a-zα-ω]$/.test(text),
	);
}

function sampleOf(cards: readonly Sided[], sideOf: (card: Sided) => Parts): Token[] {
	const step = Math.ceil(cards.length / sampleSize);
	return cards.flatMap((card, index) => (index % step === 0 ? wordsIn(sideOf(card)) : []));
}

/** Words of two letters are in the English list by chance. */
function englishShare(words: readonly Token[]): number {
	const telling = words.filter(({text}) => text.length > 2 || /\P{ASCII}/u.test(text));
	return telling.length === 0
		? 1
		: countOf(telling, word => isListed(word) || looksTechnical(word.text)) / telling.length;
}

function languageOfWords(words: readonly Token[]): Language {
	const share = englishShare(words);
	if (share >= 0.85) return english;
	const signsOf = memoize(({looksLike, articles}: Language) =>
		countOf(words, ({written}) => {
			const word = written.toLowerCase();
			return looksLike?.test(word) || (word.length > 1 && articles?.includes(word));
		}),
	);
	// Related languages share their endings, and differ in their letters.
	const accented = words.flatMap(({text}) => text.match(/[à-öø-ÿœ]/g) ?? []);
	const likeliest = maxBy(
		languages,
		language => signsOf(language) - 3 * countOf(accented, letter => !language.letters?.includes(letter)),
	) as Language;
	// Many French words are English words too, so articles and accents count for more than the list.
	const plainSigns = countOf(
		words,
		({text, written}) =>
			text === written && (/\P{ASCII}/u.test(text) || (text.length > 1 && likeliest.articles?.includes(text))),
	);
	if (share >= 0.5 && plainSigns < words.length * 0.15) return english;
	return signsOf(likeliest) >= words.length * 0.2 ? likeliest : unknownLanguage;
}

/** A phrase gives its language away by its lower-case words, as names don't count. */
function languageOfPhrase(answer: Parts): Language | undefined {
	const words = wordsIn(answer);
	const lower = words.filter(({text, written}) => text.length > 2 && text === written);
	return lower.length > 1 && englishShare(lower) < 0.5 ? languageOfWords(words) : undefined;
}

/** For cards that are all asked the same way round. */
function finderForSide(cards: readonly Sided[]): (card: Sided) => Language | undefined {
	const answers = lazy(() => sampleOf(cards, backOf));
	const answerShare = lazy(() => englishShare(answers()));
	const questionShare = lazy(() => englishShare(sampleOf(cards, frontOf)));
	const ofDeck = lazy(() => (cards.length < leastAnswers ? undefined : languageOfWords(answers())));
	// An import from Anki has both directions in one deck, so that half of its answers are English.
	const isMixed = lazy(() => answerShare() > 0.35 && Math.abs(answerShare() - questionShare()) < 0.12);
	const ofOthers = lazy(() =>
		languageOfWords(
			sampleOf(
				cards.filter(card => englishShare(wordsIn(backOf(card))) < 1),
				backOf,
			),
		),
	);
	const byCategory = lazy(() => groupBy(cards, card => categoryKey(card.category)));
	const ofCategory = memoize((key: string) => {
		const own = byCategory().get(key) ?? [];
		const words = own.length < leastAnswers || own.length === cards.length ? [] : sampleOf(own, backOf);
		const language = languageOfWords(words);
		// A few names or terms are in no language that we know, and are no reason for other rules.
		return language === unknownLanguage || englishShare(words) >= 0.5 ? english : language;
	});

	return card => {
		const [first, second] = card.rules.language?.split(',') ?? [];
		const declared = second !== undefined && !card.isReversed ? second : first;
		if (declared && (second !== undefined || `${card.question}${card.answer}`.includes(gapMark)))
			return languageWithCode(declared);
		if (answerShare() < 0.8 && isMixed()) {
			if (englishShare(wordsIn(backOf(card))) === 1) return english;
			return declared ? languageWithCode(declared) : ofOthers();
		}
		// One language is named for the side that is less like English.
		if (declared) return answerShare() < 0.5 || answerShare() <= questionShare() ? languageWithCode(declared) : english;
		const language = ofDeck();
		if (language && !isEnglish(language)) return language;
		const inCategory = language && ofCategory(categoryKey(card.category));
		return inCategory && !isEnglish(inCategory) ? inCategory : (languageOfPhrase(backOf(card)) ?? language);
	};
}

/** Gives the language of a card's answer, and nothing if there is too little to tell by. */
export function languageFinder(cards: readonly Sided[]): (card: Sided) => Language | undefined {
	const finderFor = memoize((isReversed: boolean) =>
		finderForSide(cards.filter(card => !!card.isReversed === isReversed)),
	);
	return card => finderFor(!!card.isReversed)(card);
}

/** The card as it is when asked the other way round. */
export function turned(card: Sided): Sided {
	const {question, answer, category, rules, isReversed} = card;
	return {
		question: answer,
		answer: question,
		// Few of a deck's cards are ever looked at, so none is parsed before it is.
		get front() {
			return card.back;
		},
		get back() {
			return card.front;
		},
		category,
		rules,
		isReversed: !isReversed,
	};
}

/** Tells whether a card's deck teaches a language. Names and terms are in none that we know, and are no sign of it. */
export function languageTeaching(
	cards: readonly Sided[],
	answerLanguageOf: (card: Sided) => Language | undefined,
): (card: Sided) => boolean {
	const turnedFinder = lazy(() => languageFinder(cards.map(turned)));
	const isForeign = (language: Language | undefined, text: string): boolean =>
		/[^\p{Script=Latin}\p{Script=Greek}\P{L}]|\p{Script=Greek}{3}/u.test(text) ||
		(!!language && language !== unknownLanguage && !isEnglish(language));
	return card =>
		card.rules.language !== undefined ||
		isForeign(answerLanguageOf(card), card.answer) ||
		isForeign(turnedFinder()(turned(card)), card.question);
}
