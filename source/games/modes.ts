import type {Grader} from '../grading/verdict.js';
import type {Card} from '../model/card.js';
import {type Game, roundGame} from '../model/game.js';
import {choiceGame} from './choice.js';
import {reviewGame} from './review.js';
import {type SphinxBoard, sphinxGame} from './sphinx/game.js';
import {type WarBoard, warGame} from './war/game.js';

export type Board = SphinxBoard | WarBoard;

/** All that any mode may need to set up its game. */
type Deal = {
	/** In the order to be asked. */
	cards: readonly Card[];
	limit?: number;
	seed: number;
	grader: Grader;
	deckOf(card: Card): readonly Card[];
	isSuspended(card: Card): boolean;
};

type ModeDefinition = {
	title: string;
	summary: string;
	isAlwaysShuffled?: boolean;
	create(deal: Deal): Game<Board>;
};

const definitions = {
	round: {
		title: 'Round',
		summary: 'Each card once, for a score.',
		create: ({cards, limit}) => roundGame(cards.slice(0, limit)),
	},
	review: {
		title: 'Review',
		summary: 'What is due, then some new cards.',
		create: ({cards, limit, isSuspended}) => reviewGame(cards.slice(0, limit), isSuspended),
	},
	choice: {
		title: 'Multiple choice',
		summary: 'Pick from up to four answers.',
		create: ({cards, limit, deckOf, grader, seed}) => choiceGame(cards.slice(0, limit), deckOf, grader, seed),
	},
	sphinx: {
		title: 'The Sphinx',
		summary: 'Three in a row, or be strangled.',
		isAlwaysShuffled: true,
		create: ({cards}) => sphinxGame(cards),
	},
	war: {
		title: 'War or Peace',
		summary: 'A card duel that answers decide.',
		create: ({cards, seed, limit}) => warGame(cards, seed, limit),
	},
} satisfies Record<string, ModeDefinition>;

export type Mode = keyof typeof definitions;

export const modes: Record<Mode, ModeDefinition> = definitions;

export const modeNames = Object.keys(modes) as Mode[];
