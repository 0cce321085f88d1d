import type {DeckFile} from '../decks/deck-file.js';
import {Progress, type ProgressOptions} from '../progress/progress.js';
import {loadSettings, type Settings} from '../progress/settings.js';
import {type Statistics, statisticsOf} from '../progress/statistics.js';
import type {ReviewDay} from '../schedule/review-queue.js';
import {today} from '../support/day.js';

/** The learner's progress and settings. */
export class Profile {
	readonly home: string;
	readonly progress: Progress;
	readonly settings: Settings;
	readonly settingsProblems: readonly string[];

	constructor(home: string, options?: ProgressOptions) {
		const {settings, problems} = loadSettings(home);
		this.home = home;
		this.progress = new Progress(home, options);
		this.settings = settings;
		this.settingsProblems = problems;
	}

	reviewDay(): ReviewDay {
		const day = today();
		return {day, settings: this.settings, reviewed: this.progress.read(log => log.cache.reviewedOn(day)) ?? []};
	}

	statistics(decks: readonly DeckFile[]): Statistics {
		const cards = this.progress.study(decks.flatMap(deck => deck.cards));
		return statisticsOf(cards, ids => this.progress.read(log => log.cache.historiesOf(ids)), this.reviewDay());
	}

	/** Changes whenever anything worked out from the log may have. */
	version(): string {
		return `${today()} ${this.settings.retention} ${this.progress.read(log => log.lastSequence())} `;
	}
}
