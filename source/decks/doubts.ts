import type {Note} from '../model/note.js';
import {excerpt, formatCount, plural} from '../support/text.js';
import type {ParsedDeck} from './parsed-deck.js';
import {type Doubt, unreadLinesIn} from './problems.js';
import {namesKey} from './tables/field-names.js';
import {looksLikeKey} from './tables/options.js';

/** Its answer is a letter or a digit, and something else in it lists what that may point to. */
function answersWithKey({answer, also = [], extras = []}: Note): boolean {
	const hasList = also.length > 1 || extras.length > 1 || extras.some(({text}) => text.split(', ').length > 2);
	return answer.length === 1 && looksLikeKey(answer) && hasList;
}

function unusedKeyIn({extras = []}: Note): string | undefined {
	return extras.find(({name, text}) => (namesKey(name) || /^solution/i.test(name)) && looksLikeKey(text))?.name;
}

/** Fewer notes than this show no pattern. */
const fewNotes = 8;

/** The signs, in any format, that what was taken for cards is none. */
export function doubtsAboutNotes({notes, problems, table, doubts, settings}: ParsedDeck): Doubt[] {
	const doubt = (reason: string): Doubt[] => [{about: table ? 'columns' : 'cards', line: notes[0]?.line ?? 1, reason}];
	const unread = unreadLinesIn(problems);
	if (unread >= fewNotes && unread > notes.length)
		return doubt(`${formatCount(unread)} lines could not be read, so the rest may be no cards either`);
	const isOpen = doubts.length === 0 && !settings.columns;
	if (isOpen && notes.every(answersWithKey))
		return doubt('each answer is a letter or a digit, which may only name an option');
	if (isOpen && notes.every(unusedKeyIn))
		return doubt(`"${excerpt(unusedKeyIn(notes[0] as Note) ?? '')}" looks like an answer key, but was not used as one`);
	const questions = new Set(notes.map(({question}) => question));
	const isRepeated = notes.length >= fewNotes && questions.size * 2 < notes.length;
	return isRepeated && new Set(notes.map(({answer}) => answer)).size > questions.size
		? doubt(`its ${formatCount(notes.length)} cards ask only ${plural(questions.size, 'different question')}`)
		: [];
}
