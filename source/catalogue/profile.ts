import {SettingsFiles} from '../decks/settings/resolve.js';
import type {AllSettings} from '../decks/settings/table.js';
import {Progress, type ProgressOptions} from '../progress/progress.js';
import type {ReviewDay} from '../schedule/card-state.js';
import {today} from '../support/day.js';

/** The learner's progress and settings. */
export class Profile {
	readonly home: string;
	readonly progress: Progress;
	settings: AllSettings = {};
	settingsFiles = new SettingsFiles();

	constructor(home: string, options?: ProgressOptions) {
		this.home = home;
		this.reloadSettings();
		this.progress = new Progress(home, {...options, syncFolder: this.settings.syncFolder});
	}

	reloadSettings(): void {
		this.settingsFiles = new SettingsFiles(this.home);
		this.settings = this.settingsFiles.profile?.settings ?? {};
	}

	reviewDay(): ReviewDay {
		const day = today();
		return {
			day,
			scheduler: this.progress.scheduler,
			reviewed: this.progress.read(log => log.cache.reviewedOn(day)) ?? [],
		};
	}

	/** Changes whenever anything worked out from the log may have. */
	version(): string {
		return `${today()} ${this.progress.read(log => [log.lastSequence(), log.cache.isCurrent])}`;
	}
}
