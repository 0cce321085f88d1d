import {defaultDeckFolder} from '../catalogue/places.js';
import {firstFileOf} from '../decks/deck-parts.js';
import {describeProblem, isError, type Problem, warning} from '../decks/problems.js';
import {checkMedia} from '../media/check.js';
import {addIfNew, countOf} from '../support/collections.js';
import {plural, toSafeJson} from '../support/text.js';
import type {Run} from './arguments.js';
import {deckReader, filesUnder} from './deck-files.js';
import {print, tell} from './output.js';
import {ProgressDisplay} from './progress-display.js';

/** A file and a line are kept as one number, which spares a string for each card. */
const placesInFile = 2 ** 22;

export const run: Run = async ([path = defaultDeckFolder()], {strict, json}) => {
	const {settingsFiles, read} = deckReader(path);
	const firstPlaces = new Map<string, number>();
	const files = filesUnder(path);
	const paths = new Set(files.map(file => file.path));
	const count = {decks: 0, cards: 0, errors: 0, warnings: 0};
	const status = new ProgressDisplay();
	const listed: Array<{file: string} & Problem> = [];
	const list = (file: string, problems: readonly Problem[]): void => {
		if (json)
			for (const {line, severity, message, alsoAt} of problems) listed.push({file, line, severity, message, alsoAt});
		else if (problems.length > 0)
			print(problems.map(problem => describeProblem(file, problem).replaceAll('\n', ' ')).join('\n'));
	};
	for (const [index, file] of files.entries()) {
		const deck = read(file);
		const show = (share: number): void => status.show('Checking media', (index + share) / files.length);
		const problems: Problem[] = [...deck.problems, ...(await checkMedia(deck, show).finally(() => status.clear()))];
		const repeatedLines = new Set<number>();
		for (const {id, origin} of deck.cards) {
			const {line} = origin.note;
			const place = index * placesInFile + line;
			const first = firstPlaces.get(id);
			if (first === undefined) firstPlaces.set(id, place);
			else if (first !== place && addIfNew(repeatedLines, line)) {
				const original = `${files[Math.floor(first / placesInFile)]?.shown}:${first % placesInFile}`;
				problems.push(warning(line, `duplicate of the card at ${original}; remove one of them`));
			}
		}
		problems.sort((one, other) => one.line - other.line);
		list(file.shown, problems);
		const isPartOfAnother = paths.has(firstFileOf(file.path) ?? '');
		count.decks += Number(!deck.whyNoDeck && !isPartOfAnother);
		count.cards += deck.cards.length;
		count.errors += countOf(problems, isError);
		count.warnings += countOf(problems, problem => !isError(problem));
	}
	for (const [file, problems] of settingsFiles.problemsByFile) list(file, problems);
	count.warnings += settingsFiles.problems.length;
	const {decks, cards, errors, warnings} = count;
	tell(
		`${plural(cards, 'card')} in ${plural(decks, 'deck')}: ${plural(errors, 'error')}, ${plural(warnings, 'warning')}.`,
	);
	if (json) print(toSafeJson({...count, problems: listed}));
	if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;
};
