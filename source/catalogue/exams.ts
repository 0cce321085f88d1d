// Which cards are in the exams that are set on topics.

import {uniqBy} from 'es-toolkit';
import type {CardOutline} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Exam, TopicExam} from '../model/deck-settings.js';
import {Finder} from '../progress/index/finder.js';
import type {Enrolment} from '../schedule/card-state.js';
import {parseSearch} from '../search/parse.js';
import {today} from '../support/day.js';
import type {Profile} from './profile.js';

type Deck = CardOutline['file'];

/** Each exam's search is run once, over all the decks that the exam is set for. Make a new one to see changes. */
export class TopicExams {
	readonly #profile: Profile;
	readonly #opened: string;
	readonly #members = new Map<string, ReadonlySet<CardId>>();

	constructor(profile: Profile, opened: string) {
		this.#profile = profile;
		this.#opened = opened;
	}

	/** Those that are not over, the nearest first. */
	comingFor(decks: readonly Deck[]): TopicExam[] {
		const all = decks.flatMap(deck => this.#setFor(deck)).filter(({day}) => day >= today());
		return uniqBy(all, ({pool, root}) => pool + root).sort((one, other) => one.day - other.day);
	}

	membersOf({pool, root, search}: TopicExam): ReadonlySet<CardId> {
		let members = this.#members.get(pool + root);
		if (members) return members;
		const {progress} = this.#profile;
		const decks = progress
			.query(index => index.filledDecksIn(root).decks)
			.filter(deck => this.#setFor(deck).some(exam => exam.pool === pool));
		members = new Finder(progress, decks, root).cards(parseSearch(search).search);
		this.#members.set(pool + root, members);
		return members;
	}

	enrolmentIn(decks: readonly Deck[]): Enrolment {
		const enrolment = new Map<CardId, Exam>();
		for (const exam of this.comingFor(decks).reverse())
			for (const card of this.membersOf(exam)) enrolment.set(card, exam);
		return enrolment;
	}

	#setFor({path, study}: Deck): TopicExam[] {
		// A card that a program made is in no file.
		const ofFolders = path ? this.#profile.settingsFiles.examsAround(path, this.#opened) : [];
		return [...ofFolders, ...(study.topicExams ?? [])];
	}
}
