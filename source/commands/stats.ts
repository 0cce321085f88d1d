import {Catalogue} from '../catalogue/catalogue.js';
import {statisticsIn} from '../catalogue/counts.js';
import {defaultDeckFolder} from '../catalogue/places.js';
import {describeTopics, topicsOf} from '../catalogue/topics/topics.js';
import {today} from '../support/day.js';
import {UserError} from '../support/errors.js';
import {toSafeJson} from '../support/text.js';
import {plainText} from '../ui/layout/line.js';
import {statisticsReport} from '../ui/layout/statistics-report.js';
import {type Run, searchOf} from './arguments.js';
import {tellUnread, tellUntaken} from './deck-files.js';
import {print} from './output.js';
import {openProfile, tellSettingsProblems} from './profile.js';

export const run: Run = ([path = defaultDeckFolder()], flags) => {
	const search = searchOf(flags);
	const profile = openProfile({path});
	const catalogue = new Catalogue(path, profile);
	tellUnread(path, catalogue);
	const {progress} = profile;
	if (search) {
		const rows = catalogue.select().finder.select<number>('row', search);
		progress.query(index => index.narrowTo(rows));
	}
	const statistics = statisticsIn(catalogue, progress);
	const topics = flags.json && describeTopics(topicsOf(catalogue.select(), catalogue.folder, progress));
	tellUntaken(catalogue, profile);
	tellSettingsProblems(profile);
	// Zeros would be a wrong answer when the log could not be read.
	if (profile.progress.failure) throw new UserError(profile.progress.failure);
	const width = Math.min(process.stdout.columns || 80, 100) - 1;
	print(
		flags.json
			? toSafeJson({...statistics, topics})
			: statisticsReport(statistics, today(), width).map(plainText).join('\n'),
	);
};
