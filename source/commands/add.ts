import {existsSync} from 'node:fs';
import {resolve} from 'node:path';
import {buffer} from 'node:stream/consumers';
import {homeFolder} from '../catalogue/places.js';
import {addNote, addNotes} from '../decks/add.js';
import {readFoundFile} from '../decks/deck-file.js';
import {findDeckFiles} from '../decks/folder.js';
import {describeProblem, isError} from '../decks/problems.js';
import {readBytesAsDeck} from '../decks/read-text.js';
import {SettingsFiles} from '../decks/settings/resolve.js';
import {noFile} from '../model/card.js';
import {cardsOf} from '../model/cards-of.js';
import type {Note} from '../model/note.js';
import {tagsOfList} from '../model/tags.js';
import {addIfNew} from '../support/collections.js';
import {UsageError, UserError} from '../support/errors.js';
import {collapseSpaces, excerpt, plural} from '../support/text.js';
import type {Run} from './arguments.js';
import {tell} from './output.js';

async function notesFromStdin(): Promise<Note[]> {
	if (process.stdin.isTTY) throw new UsageError('With -, the cards come as JSON through a pipe.');
	const bytes = await buffer(process.stdin);
	// A program that found no cards to write has done nothing wrong.
	if (/^\s*\[\s*\]\s*$/.test(bytes.toString('utf8', 0, 100))) return [];
	const {notes, problems} = readBytesAsDeck(bytes, {path: 'stdin.json', isNamed: true}).parsed;
	const errors = problems.filter(isError);
	for (const problem of problems) tell(describeProblem('stdin', problem));
	if (errors.length > 0) throw new UserError('Nothing was added.');
	if (notes.length === 0)
		throw new UserError('stdin has no cards. Give a list such as [{"question": "dog", "answer": "perro"}].');
	return notes;
}

/** Those of the deck's other files, if it is in parts. */
function notesInParts(path: string, settingsFiles: SettingsFiles): Note[] {
	const parts = existsSync(path) ? findDeckFiles(path).slice(1) : [];
	return parts.flatMap(found => readFoundFile(found, settingsFiles).cards.map(card => card.origin.note));
}

async function addFromStdin(file: string, tags: readonly string[], settingsFiles: SettingsFiles): Promise<void> {
	const given = (await notesFromStdin()).map(note => ({...note, tags: tagsOfList([...(note.tags ?? []), ...tags])}));
	const repeated: string[] = [];
	let passedOver = 0;
	const chooseNew = (present: readonly Note[], offered: Note[]): Note[] => {
		const cards = [...present, ...notesInParts(file, settingsFiles)].flatMap(note => cardsOf(note, noFile));
		const ids = new Set(cards.map(({id}) => id));
		const questions = new Set(cards.map(({question}) => collapseSpaces(question)));
		return offered.filter(note => {
			const own = cardsOf(note, noFile);
			const fresh = own.filter(({id}) => addIfNew(ids, id));
			for (const {question} of fresh) if (!addIfNew(questions, collapseSpaces(question))) repeated.push(question);
			if (fresh.length === 0) passedOver += own.length;
			return fresh.length > 0;
		});
	};
	const added = given.length > 0 ? addNotes(file, given, settingsFiles.around(resolve(file)), chooseNew) : [];
	for (const question of repeated) tell(describeRepeat(file, question));
	const count = added.flatMap(note => cardsOf(note, noFile)).length;
	const rest = passedOver > 0 ? `, and passed over ${plural(passedOver, 'card')} that it had already` : '';
	tell(`Added ${plural(count, 'card')} to ${file}${rest}.`);
}

function describeRepeat(file: string, question: string): string {
	return `Warning: ${file} already asks "${excerpt(question)}", with another answer.`;
}

export const run: Run = async ([file = '', question = '', answer, category = ''], {tag = []}) => {
	const settingsFiles = new SettingsFiles(homeFolder());
	if (answer === undefined) return addFromStdin(file, tag, settingsFiles);
	if (question.trim() === '' || answer.trim() === '')
		throw new UsageError('A card needs both a question and an answer.');
	const fields = {question, answer, category, tags: tagsOfList(tag)};
	const {isDuplicate, isRepeated} = addNote(file, fields, settingsFiles.around(resolve(file)));
	if (isRepeated && !isDuplicate) tell(describeRepeat(file, question));
	tell(`Added a card to ${file}${isDuplicate ? ', which already had one just like it' : ''}.`);
};
