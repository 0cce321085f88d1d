import type {Gradable} from '../grading/verdict.js';
import type {Day} from '../support/day.js';

/** The settings of a deck that decide how its cards are asked and graded. */
export type CardRules = Gradable['rules'] & {readonly flip?: boolean};

/** What the learner says a table's columns hold. A column is given by its name in the header, or its number from 1. */
export type ColumnsSetting = {header?: boolean; roles: ReadonlyArray<{role: string; column: string | number}>};

/** An exam on the cards that a search finds. */
export type ExamSetting = {name: string; day: string; search: string};

/** The cards that have one `pool` are planned together. */
export type Exam = {day: Day; pool: string; name?: string};

/** The search names decks by their paths from `root`. */
export type TopicExam = Exam & {name: string; search: string; root: string};

export type Side = 'question' | 'answer';

export const pictureSettings = ['auto', 'kitty', 'iterm2', 'sixel', 'blocks', 'off'] as const;

export type PictureSetting = (typeof pictureSettings)[number];

export type DeckSettings = CardRules & {
	title?: string;
	reverse?: boolean;
	tags?: readonly string[];
	encoding?: string;
	columns?: ColumnsSetting;
	headings?: boolean;
	/** The questions of lines with `::` that are cards, though they would be passed over. */
	colonCards?: readonly string[];
	/** The learner has seen its first cards, and found them right. */
	confirmed?: boolean;
	newPerDay?: number;
	reviewsPerDay?: number;
	retention?: number;
	/** As `2027-01-25`. */
	exam?: string;
	exams?: readonly ExamSetting[];
	paused?: boolean;
	pictures?: PictureSetting;
	sound?: boolean;
	/** `true` is for the side that is in the deck's language. */
	speak?: boolean | Side | 'both';
};

/** A daily limit, shared by all the decks that have it from one place. `pool` names that place, and is empty for settings.json. */
export type Limit = {count: number; pool: string};

/** The settings of a deck that decide when its cards are asked. */
export type StudyRules = {
	newPerDay: Limit;
	reviewsPerDay: Limit;
	retention: number;
	/** Decks that have their exam from one place are planned together. */
	exam?: Exam;
	/** Those in the deck itself or in its entry. A folder's are not part of a reading, so a new one reads no deck again. */
	topicExams?: readonly TopicExam[];
	isPaused?: boolean;
	/** It came with the app, and has not been changed. */
	isStarter?: boolean;
};

export const defaultStudyRules: StudyRules = {
	newPerDay: {count: 20, pool: ''},
	reviewsPerDay: {count: 200, pool: ''},
	retention: 0.9,
};

/** The settings that go before a deck file's own, and those that go after. `places` has the path that each is set for. */
export type Surroundings = {
	over?: DeckSettings;
	under?: DeckSettings;
	places?: Record<'over' | 'under', Partial<Record<keyof DeckSettings, string>>>;
};

export function resolveSettings(own: DeckSettings, {over, under}: Surroundings): DeckSettings {
	return {...under, ...own, ...over};
}
