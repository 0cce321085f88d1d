import type {Policy} from '../grading/verdict.js';

/** The settings of a deck that decide how its cards are asked and graded. */
export type CardRules = {readonly grading?: Policy; readonly flip?: boolean; readonly anyPart?: boolean};

/** What the learner says a table's columns hold. A column is given by its name in the header, or its number from 1. */
export type ColumnsSetting = {header?: boolean; roles: ReadonlyArray<{role: string; column: string | number}>};

export type DeckSettings = CardRules & {
	title?: string;
	reverse?: boolean;
	tags?: readonly string[];
	encoding?: string;
	columns?: ColumnsSetting;
};

/** The settings that go before a deck file's own, and those that go after. */
export type Surroundings = {over?: DeckSettings; under?: DeckSettings};

export function resolveSettings(own: DeckSettings, {over, under}: Surroundings): DeckSettings {
	return {...under, ...own, ...over};
}
