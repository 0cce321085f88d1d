import {join} from 'node:path';
import {isFolder} from '../catalogue/places.js';
import type {DeckFile} from '../decks/deck-file.js';
import {type FoundFile, findDeckFiles} from '../decks/folder.js';
import {describeProblem, isError} from '../decks/parsed-deck.js';
import {UserError} from '../support/errors.js';
import {plural} from '../support/text.js';
import {tell} from './output.js';

/** `shown` is the path as the learner would type it. */
export type NamedFile = FoundFile & {shown: string};

/** An Anki package in a folder waits to be imported, and is no fault. One that is named gets told so. */
export function filesUnder(path: string): NamedFile[] {
	if (!isFolder(path)) return findDeckFiles(path).map(file => ({...file, shown: path}));
	return findDeckFiles(path)
		.filter(({kind}) => kind !== 'anki-package')
		.map(file => ({...file, shown: join(path, file.relativePath)}));
}

const mostErrorsShown = 5;

/** Reads the decks under a path, and says on stderr what was left unread. Throws if that is everything. */
export function readDecks<Deck extends DeckFile>(path: string, read: (file: FoundFile) => Deck): Deck[] {
	const decks = filesUnder(path).map(file => {
		const deck = read(file);
		return {deck, errors: deck.problems.filter(isError).map(problem => describeProblem(file.shown, problem))};
	});
	const errors = decks.flatMap(({errors}) => errors);
	const hasCards = decks.some(({deck}) => deck.cards.length > 0);
	if (!hasCards && errors.length === 1) throw new UserError(errors[0]);
	for (const error of errors.slice(0, mostErrorsShown)) tell(error);
	if (errors.length > 0) tell(`${plural(errors.length, 'line')} unread. "flashcards check" lists every problem.`);
	if (!hasCards && errors.length > 0) throw noCardsIn(path);
	return decks.map(({deck}) => deck).filter(deck => !deck.whyNoDeck);
}

export function noCardsIn(path: string): UserError {
	return new UserError(`There are no cards in ${path}. A deck can be as simple as lines of question,answer,category.`);
}
