import {createGrader} from '../grading/grader.js';
import type {Grader, Policy} from '../grading/verdict.js';
import type {Card, CardFile} from '../model/card.js';
import {memoize} from '../support/collections.js';

type Sources = {
	/** A deck's cards the way round they are played. */
	cardsOf(deck: CardFile): readonly Card[];
	/** The guesses that the learner has declared right. */
	acceptedFor(card: Card): readonly string[];
	/** The decks for which `anyPart` was set during the game. */
	anyPartDecks: ReadonlySet<string>;
	policy?: Policy;
};

/** Grades each card within its own deck. */
export function sessionGrader({cardsOf, acceptedFor, anyPartDecks, policy}: Sources): Grader {
	const graderOf = memoize((deck: CardFile) => createGrader(cardsOf(deck), policy));
	return (guess, gradable) => {
		const card = gradable as Card;
		const {file, question, answer, front, back, category, range, isReversed} = card;
		const rules = anyPartDecks.has(file.path) ? {...card.rules, anyPart: true} : card.rules;
		return graderOf(file)(guess, {
			question,
			answer,
			front,
			back,
			category,
			range,
			isReversed,
			rules,
			also: [...card.also, ...acceptedFor(card)],
		});
	};
}
