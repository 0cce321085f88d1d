import {defaultDeckFolder} from '../catalogue/places.js';
import {describeProblem, isError, type Problem, warning} from '../decks/parsed-deck.js';
import {countOf} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {Run} from './arguments.js';
import {deckReader, filesUnder} from './deck-files.js';
import {print, tell} from './output.js';

export const run: Run = ([path = defaultDeckFolder()], {strict}) => {
	const {settingsFiles, read} = deckReader();
	const firstPlaces = new Map<string, string>();
	const count = {decks: 0, cards: 0, errors: 0, warnings: 0};
	for (const file of filesUnder(path)) {
		const deck = read(file);
		const problems: Problem[] = [...deck.problems];
		const repeatedLines = new Set<number>();
		for (const {id, origin} of deck.cards) {
			const {line} = origin.note;
			const [place, first] = [`${file.shown}:${line}`, firstPlaces.get(id)];
			if (first === undefined) firstPlaces.set(id, place);
			else if (first !== place && repeatedLines.size < repeatedLines.add(line).size) {
				problems.push(warning(line, `duplicate of the card at ${first}; remove one of them`));
			}
		}
		problems.sort((one, other) => one.line - other.line);
		if (problems.length > 0)
			print(problems.map(problem => describeProblem(file.shown, problem).replaceAll('\n', ' ')).join('\n'));
		count.decks += Number(!deck.whyNoDeck);
		count.cards += deck.cards.length;
		count.errors += countOf(problems, isError);
		count.warnings += countOf(problems, problem => !isError(problem));
	}
	for (const problem of settingsFiles.problems) print(problem);
	count.warnings += settingsFiles.problems.length;
	const {decks, cards, errors, warnings} = count;
	tell(
		`${plural(cards, 'card')} in ${plural(decks, 'deck')}: ${plural(errors, 'error')}, ${plural(warnings, 'warning')}.`,
	);
	if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;
};
