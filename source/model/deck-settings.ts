import type {Policy} from '../grading/verdict.js';

/** The settings of a deck that decide how its cards are asked and graded. */
export type CardRules = {readonly grading?: Policy; readonly flip?: boolean; readonly anyPart?: boolean};

export type DeckSettings = CardRules & {title?: string; reverse?: boolean; tags?: readonly string[]};
