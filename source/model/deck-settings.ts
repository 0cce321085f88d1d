import type {Gradable} from '../grading/verdict.js';

/** The settings of a deck that decide how its cards are asked and graded. */
export type CardRules = Gradable['rules'] & {readonly flip?: boolean};

/** What the learner says a table's columns hold. A column is given by its name in the header, or its number from 1. */
export type ColumnsSetting = {header?: boolean; roles: ReadonlyArray<{role: string; column: string | number}>};

export type Side = 'question' | 'answer';

export const pictureSettings = ['auto', 'kitty', 'iterm2', 'sixel', 'blocks', 'off'] as const;

export type PictureSetting = (typeof pictureSettings)[number];

export type DeckSettings = CardRules & {
	title?: string;
	reverse?: boolean;
	tags?: readonly string[];
	encoding?: string;
	columns?: ColumnsSetting;
	pictures?: PictureSetting;
	sound?: boolean;
	/** `true` is for the side that is in the deck's language. */
	speak?: boolean | Side | 'both';
};

/** The settings that go before a deck file's own, and those that go after. */
export type Surroundings = {over?: DeckSettings; under?: DeckSettings};

export function resolveSettings(own: DeckSettings, {over, under}: Surroundings): DeckSettings {
	return {...under, ...own, ...over};
}
