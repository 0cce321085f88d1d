import {resolve} from 'node:path';
import {homeFolder} from '../catalogue/places.js';
import {addNote} from '../decks/edit.js';
import {SettingsFiles} from '../decks/settings/resolve.js';
import {UsageError} from '../support/errors.js';
import type {Run} from './arguments.js';
import {tell} from './output.js';

export const run: Run = ([file = '', question = '', answer = '', category = '']) => {
	if (question.trim() === '' || answer.trim() === '')
		throw new UsageError('A card needs both a question and an answer.');
	const {isDuplicate} = addNote(
		file,
		{question, answer, category},
		new SettingsFiles(homeFolder()).around(resolve(file)),
	);
	tell(`Added a card to ${file}${isDuplicate ? ', which already had one just like it' : ''}.`);
};
