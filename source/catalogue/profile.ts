import type {DeckFile} from '../decks/deck-file.js';
import type {Card} from '../model/card.js';
import {today} from '../progress/day.js';
import {Progress} from '../progress/progress.js';
import type {ReviewDay, Studied} from '../progress/review-queue.js';
import {loadSettings, type Settings} from '../progress/settings.js';
import {type Statistics, statisticsOf} from '../progress/statistics.js';

/** The learner's progress and settings. */
export class Profile {
	readonly home: string;
	readonly progress: Progress;
	readonly settings: Settings;
	readonly settingsProblems: readonly string[];

	constructor(home: string, saves = true) {
		const {settings, problems} = loadSettings(home);
		this.home = home;
		this.progress = new Progress(home, saves);
		this.settings = settings;
		this.settingsProblems = problems;
	}

	/** The cards with what the log says of each, as of now. */
	study(cards: readonly Card[]): Studied[] {
		const states = this.progress.read(log => log.statesOf(cards.map(card => card.id)));
		return cards.map((card, index) => ({card, state: states?.[index]}));
	}

	reviewDay(): ReviewDay {
		const day = today();
		return {day, settings: this.settings, reviewed: this.progress.read(log => log.reviewedOn(day)) ?? []};
	}

	statistics(decks: readonly DeckFile[]): Statistics {
		const cards = decks.flatMap(deck => this.study(deck.cards));
		return statisticsOf(
			cards,
			ids => this.progress.read(log => log.historiesOf(ids)),
			today(),
			this.settings.retention,
		);
	}

	/** Changes whenever anything worked out from the log may have. */
	version(): string {
		return `${today()} ${this.settings.retention} ${this.progress.read(log => log.lastSequence())} `;
	}
}
