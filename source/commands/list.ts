import {type CardStatus, statusIn} from '../catalogue/card-status.js';
import {Catalogue} from '../catalogue/catalogue.js';
import {defaultDeckFolder} from '../catalogue/places.js';
import {nextReviewDay, recallNow} from '../schedule/card-state.js';
import {everything} from '../search/parse.js';
import {formatDay} from '../support/day.js';
import {UserError} from '../support/errors.js';
import {collapseSpaces, toSafeJson} from '../support/text.js';
import {type Run, searchOf} from './arguments.js';
import {filesUnder, tellUnread} from './deck-files.js';
import {print} from './output.js';
import {openProfile, tellSettingsProblems} from './profile.js';

/** By the names that `is:` has for them. */
function stateOf(status: CardStatus): string {
	if (typeof status === 'number' || status === 'on plan') return 'scheduled';
	return status === 'not today' ? 'buried' : status;
}

export const run: Run = ([path = defaultDeckFolder()], flags) => {
	const search = searchOf(flags) ?? everything;
	const profile = openProfile({path});
	const catalogue = new Catalogue(path, profile);
	tellUnread(path, catalogue);
	const selection = catalogue.select();
	const statusOf = statusIn(selection);
	const shown = new Map(filesUnder(path, catalogue.files).map(file => [file.path, file.shown]));
	const cards = selection.find(search).map(studied => {
		const {id, question, answer, category, tags, file, line} = studied.card;
		const due = nextReviewDay(studied, selection.today);
		return {
			id,
			question,
			answer,
			category,
			tags,
			file: shown.get(file.path),
			line,
			state: stateOf(statusOf(studied)),
			due: due === undefined ? null : formatDay(due),
			recall: Math.round(recallNow(studied.state, selection.today) * 1000) / 10,
		};
	});
	tellSettingsProblems(profile);
	// Every card would seem new when the log could not be read.
	if (profile.progress.failure) throw new UserError(profile.progress.failure);
	const lines = cards.map(({file, line, question, answer, state}) =>
		collapseSpaces(`${file}:${line}: ${question} → ${answer} (${state})`),
	);
	if (flags.json) print(toSafeJson(cards));
	else if (lines.length > 0) print(lines.join('\n'));
};
