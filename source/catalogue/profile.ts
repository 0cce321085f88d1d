import {SettingsFiles} from '../decks/settings/resolve.js';
import type {AllSettings} from '../decks/settings/table.js';
import {Progress, type ProgressOptions} from '../progress/progress.js';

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
}
