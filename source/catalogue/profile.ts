import type {Card} from '../model/card.js';
import type {CardId} from '../progress/card-id.js';
import {today} from '../progress/day.js';
import {Progress} from '../progress/progress.js';
import type {ReviewDay, Studied} from '../progress/review-queue.js';
import {loadSettings, type Settings} from '../progress/settings.js';
import {type Statistics, statisticsOf} from '../progress/statistics.js';

type Identified = {cards: readonly Card[]; ids: readonly CardId[]};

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
	study({cards, ids}: Identified): Array<Studied<Card>> {
		const states = this.progress.read(log => log.statesOf(ids));
		return ids.map((id, index) => ({card: cards[index] as Card, id, state: states?.[index]}));
	}

	reviewDay(): ReviewDay {
		const day = today();
		return {day, settings: this.settings, reviewed: this.progress.read(log => log.reviewedOn(day)) ?? []};
	}

	statistics(decks: readonly Identified[]): Statistics {
		const cards = decks.flatMap(deck => this.study(deck));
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
