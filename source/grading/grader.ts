import {formulaText} from '../content/maths/draw.js';
import {firstEmbeddedName} from '../content/media-names.js';
import {parse, unmarked} from '../content/parse.js';
import {type Parts, partsOfKind, textOf, wholly, wordsOf} from '../content/parts.js';
import {categoryKey} from '../support/category.js';
import {groupBy, lazy, maxBy, memoize} from '../support/collections.js';
import {collapseSpaces, foldLetters} from '../support/text.js';
import {answerForms} from './answer-forms.js';
import {compareExactly, compareFairly, compareStrictly} from './compare.js';
import {areMostlyNotEnglish, isForeignPhrase, leastAnswersToTell} from './language.js';
import {joinTokens, tidy, tokenize} from './tokens.js';
import {type Gradable, type Grader, isAccepted, nearness, type Policy, type Verdict} from './verdict.js';

/** A card with more accepted answers than this takes the later ones only as they are written. */
const mostAnswersCompared = 100;

/** A call or a snake_case name: in code, one letter makes another name. */
const identifier = /\w\((?!e?s\))|\w_\w/;

type Answer = {written: string; parts: Parts};

function gradeAgainst(
	guess: string,
	{written, parts}: Answer,
	card: Gradable,
	policy: Policy,
	isForeign: () => boolean,
): Verdict[] {
	const code = wholly('code', parts);
	if (code !== undefined || policy === 'exact') {
		return [guess, wholly('code', parse(guess)) ?? guess].map(typed => ({
			...compareExactly(typed, code ?? written),
			expected: code ?? written,
		}));
	}
	const [typed, answer, tex] = [unmarked(guess), wordsOf(parts), wholly('maths', parts)];
	const drawn = partsOfKind(parts, 'maths').length > 0 ? [wordsOf(parts, {maths: formulaText})] : [];
	const lettersCount = lazy(() => isForeign() || isForeignPhrase(answer) || identifier.test(answer));
	// The marks around a formula need not be typed.
	return [...answerForms(answer, card.rules.anyPart), ...(tex ? [tex] : []), ...drawn].map(form => ({
		...(policy === 'strict' ? compareStrictly(typed, form) : compareFairly(typed, form, lettersCount)),
		expected: form,
	}));
}

/** Equal for texts that differ only in case, accents, spacing or punctuation. */
function looseKey(text: string): string {
	return foldLetters(joinTokens(tokenize(tidy(unmarked(text)))));
}

/** Whether the deck itself tells the two apart, as with `n` and `N`, or `el` and `él`. */
function isToldApart(guess: string, expected: string, other: string): boolean {
	const [typed = '', own = '', rival = ''] = [unmarked(guess), expected, unmarked(other)].map(tidy);
	if (typed === own || own === rival) return false;
	if (own.toLowerCase() === rival.toLowerCase()) return true;
	return typed.toLowerCase() === rival.toLowerCase() && foldLetters(own) === foldLetters(rival);
}

/**
 * Makes the grader for a deck. It uses the deck's other cards to tell a slip from a different answer.
 * `policy` overrides the deck's own setting.
 */
export function createGrader(cards: readonly Gradable[] = [], policy?: Policy): Grader {
	const questionKey = (card: Gradable): string => collapseSpaces(card.question);
	const byQuestion = lazy(() => groupBy(cards, questionKey));
	const byAnswer = lazy(() => groupBy(cards, card => looseKey(card.answer.slice(0, 200))));
	const byCategory = lazy(() => groupBy(cards, card => categoryKey(card.category)));
	const isForeignCategory = memoize((key: string) => {
		const inCategory = byCategory().get(key) ?? [];
		return areMostlyNotEnglish((inCategory.length >= leastAnswersToTell ? inCategory : cards).map(card => card.answer));
	});

	return (guess, card) => {
		const back = card.back ?? parse(card.answer);
		const miss: Verdict = {outcome: 'wrong', expected: wordsOf(back) || textOf(back)};
		if (guess.trim() === '') return miss;
		if (guess.trim().normalize() === card.answer.trim().normalize()) return {...miss, outcome: 'right'};

		const chosenPolicy = policy ?? card.rules.grading;
		const isForeign = (): boolean => !chosenPolicy && isForeignCategory(categoryKey(card.category));
		// The first release gave all embedded pictures one name, so such questions only look alike.
		const twins = card.question.includes(`[image: ${firstEmbeddedName}]`)
			? []
			: (byQuestion().get(questionKey(card)) ?? []);
		const answers = new Set([card, ...twins].flatMap(({answer, also}) => [answer, ...also]));
		if (answers.has(guess.trim())) return {outcome: 'right', expected: unmarked(guess.trim())};
		const verdicts = [...answers]
			.slice(0, mostAnswersCompared)
			.map(written => ({written, parts: written === card.answer ? back : parse(written)}))
			.flatMap(answer => gradeAgainst(guess, answer, card, chosenPolicy ?? 'fair', isForeign));
		const isVerbatim = (verdict: Verdict): boolean => verdict.expected === guess.trim();
		const best = maxBy(verdicts, verdict => nearness[verdict.outcome] * 2 + Number(isVerbatim(verdict))) ?? miss;

		const rivals = (byAnswer().get(looseKey(guess.slice(0, 200))) ?? []).filter(other => !answers.has(other.answer));
		const rival = rivals.find(other => unmarked(other.answer) === guess.trim()) ?? rivals[0];
		if (!rival) return best;
		if (best.outcome === 'right' && !rivals.some(other => isToldApart(guess, best.expected, other.answer))) return best;
		return {...best, outcome: isAccepted(best.outcome) ? 'close' : best.outcome, answersInstead: rival.question};
	};
}
