import {clozesIn} from '../content/clozes.js';
import type {Gapped} from '../content/gaps.js';
import {gapsBetween} from '../content/gaps.js';
import type {Dialect} from '../content/parse.js';
import {mayHoldMaths, parse, parseGapped} from '../content/parse.js';
import type {Parts} from '../content/parts.js';
import {gapMark, partsOfKind, textPart} from '../content/parts.js';
import {replaceEmbeds} from '../content/wiki-links.js';
import {type CardId, cardIdOf, reversedIdOf} from './card-id.js';
import type {CardRules, DeckSettings, StudyRules} from './deck-settings.js';
import {defaultStudyRules} from './deck-settings.js';
import {blankNote, type Extra, type Note} from './note.js';

export type CardDetails = {
	/** Other accepted answers. */
	readonly also?: readonly string[];
	/** Distractors for multiple choice. */
	readonly wrong?: readonly string[];
	/** All of a quiz's options, in the order written. Those that are not `wrong` are right. */
	readonly options?: readonly string[];
	/** The least and the greatest number that is right. */
	readonly range?: readonly [number, number];
	readonly hint?: string;
	/** Shown with the verdict. */
	readonly note?: string;
	readonly tags?: readonly string[];
	/** Shown with the verdict, each under its name. */
	readonly extras?: readonly Extra[];
	readonly rules?: CardRules;
};

/** What a card knows of the file that it comes from. */
export type CardFile = Dialect & {
	path: string;
	/** The vault or the opened folder. Its pictures and sounds are looked for nowhere else. */
	root: string;
	/** Its title, else its path from the folder that was opened. */
	name: string;
	/** The state of the file when it was read. */
	stamp: string;
	/** The category of the notes that name none. */
	category: string;
	settings: DeckSettings;
	rules: CardRules;
	study: StudyRules;
	/** The text of each note that a card embeds, by its target. */
	embeds?: ReadonlyMap<string, string>;
	/** The data of each picture that stands in the file itself, by the name that its card has for it. */
	embeddedPictures?: ReadonlyMap<string, string>;
	cards: readonly Card[];
};

/** `face` says which card of its note this is: a direction, or the number of a gap. */
export type Origin = {note: Note; file: CardFile; face: 'forward' | 'reverse' | number};

/** For cards that are in no file. */
export const noFile: CardFile = {
	path: '',
	root: '',
	name: '',
	stamp: '',
	category: '',
	settings: {},
	rules: {},
	study: defaultStudyRules,
	cards: [],
};

/** All that scheduling needs of a card. The index gives it without reading the card's deck. */
export type CardOutline = Pick<Card, 'id' | 'reversedId' | 'family'> & {file: Pick<CardFile, 'path' | 'study'>};

export class Card {
	readonly question: string;
	readonly answer: string;
	readonly category: string;
	readonly #details: CardDetails;
	// The parts of `origin` are kept apart, which spares a large folder one object for each card.
	#note: Note | undefined;
	readonly #file: CardFile;
	readonly #face: Origin['face'];
	#id: CardId | undefined;
	#sides: {front?: Parts; back?: Parts} | undefined;

	constructor(question: string, answer: string, category: string, details: CardDetails = {}, origin?: Origin) {
		this.question = question;
		this.answer = answer;
		this.category = category;
		this.#details = details;
		this.#note = origin?.note;
		this.#file = origin?.file ?? noFile;
		this.#face = origin?.face ?? 'forward';
	}

	/** Where the card is written. One that a program made is a note of its own, in no file. */
	get origin(): Origin {
		this.#note ??= {...blankNote(), ...this.#details, ...this};
		return {note: this.#note, file: this.#file, face: this.#face};
	}

	get id(): CardId {
		this.#id ??= cardIdOf(this);
		return this.#id;
	}

	/** The id of the same card asked the other way round. */
	get reversedId(): CardId {
		return reversedIdOf(this);
	}

	/** Equal for siblings: the cards of one note. */
	get family(): unknown {
		const {note} = this.origin;
		return note.id ?? note;
	}

	get isReversed(): boolean {
		return this.#face === 'reverse';
	}

	get file(): CardFile {
		return this.#file;
	}

	/** The question as parts. */
	get front(): Parts {
		this.#sides ??= {};
		this.#sides.front ??= this.#parseFront();
		return this.#sides.front;
	}

	/** The answer as parts. */
	get back(): Parts {
		this.#sides ??= {};
		this.#sides.back ??= this.#parseBack();
		return this.#sides.back;
	}

	get also(): readonly string[] {
		return this.#details.also ?? [];
	}

	get wrong(): readonly string[] {
		return this.#details.wrong ?? [];
	}

	get options(): readonly string[] | undefined {
		return this.#details.options;
	}

	get range(): CardDetails['range'] {
		return this.#details.range;
	}

	get hint(): string | undefined {
		return this.#details.hint;
	}

	get note(): string | undefined {
		return this.#details.note;
	}

	/** The note's own, and those of its deck. */
	get tags(): readonly string[] {
		const own = this.#details.tags ?? [];
		const shared = this.#file.settings.tags;
		return shared ? [...new Set([...own, ...shared])] : own;
	}

	get extras(): readonly Extra[] {
		return this.#details.extras ?? [];
	}

	get rules(): CardRules {
		return this.#details.rules ?? this.#file.rules;
	}

	/** Another of the card's texts, such as its note, parsed as its file's format has it. */
	partsOf(text: string): Parts {
		return parse(this.#withEmbeds(text), this.#file);
	}

	#withEmbeds(text: string): string {
		const {embeds} = this.#file;
		return embeds ? replaceEmbeds(text, target => embeds.get(target)) : text;
	}

	/** What a gap hides in a formula is a formula, though it has no marks around it. */
	#parseBack(): Parts {
		const formulas =
			this.question.includes(gapMark) && mayHoldMaths(this.question) ? partsOfKind(this.front, 'maths') : [];
		const formula = formulas.find(({parts}) => partsOfKind(parts, 'gap').length > 0);
		const isAllMaths = formula && partsOfKind(this.front, 'gap').length === partsOfKind(formulas, 'gap').length;
		return isAllMaths
			? [{...formula, parts: [textPart(this.answer)], opening: '$', closing: '$'}]
			: this.partsOf(this.answer);
	}

	#parseFront(): Parts {
		const gapped = gappedOf(this);
		return gapped
			? parseGapped({...gapped, around: gapped.around.map(text => this.#withEmbeds(text))}, this.#file)
			: this.partsOf(this.question);
	}
}

/** The card's question around its gaps, if it has any. */
export function gappedOf({origin: {note, face}, question, answer}: Card): Gapped | undefined {
	return typeof face === 'number' ? clozesIn(note.question, note.gapSyntax).hide(face) : gapsBetween(question, answer);
}
