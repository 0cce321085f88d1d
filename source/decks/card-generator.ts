import {existsSync} from 'node:fs';
import type {Card} from '../model/card.js';
import {readDeckFile} from './deck-file.js';
import {partsFolderOf} from './deck-parts.js';
import {findDeckFiles} from './folder.js';
import {describeProblem, type Problem} from './problems.js';

/** The cards of a deck file in any of the formats. Throws when the file as a whole can't be read. */
export class CardGenerator {
	readonly cards: Card[];
	/** The lines that could not be read, and those that took a guess. */
	readonly problems: readonly Problem[];

	constructor(filename: string) {
		const files = existsSync(partsFolderOf(filename)) ? findDeckFiles(filename).map(({path}) => path) : [filename];
		const decks = files.map(path => readDeckFile(path));
		const cards = decks.flatMap(deck => deck.cards);
		const problems = decks.flatMap(deck => deck.problems);
		const failure = problems.find(problem => problem.line === 0);
		if (failure) throw new Error(describeProblem(filename, failure));
		this.cards = cards;
		this.problems = problems;
	}
}
