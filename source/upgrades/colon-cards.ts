// Earlier releases counted a line with `::` that they would have passed over, if it had history. A setting now names such lines.

import {resolve} from 'node:path';
import {saveSettings} from '../catalogue/confirming.js';
import type {Profile} from '../catalogue/profile.js';
import {isUnder} from '../decks/boundary.js';
import {readFoundFile} from '../decks/deck-file.js';
import {decode, withUnixLineEndings} from '../decks/encoding.js';
import {type FoundFile, findDeckFiles, isMarkdownFile} from '../decks/folder.js';
import {asColonCard} from '../decks/formats/markdown/syntaxes/one-line.js';
import {readBytes} from '../decks/read-bytes.js';
import {cardIdOf} from '../model/card-id.js';
import {factOf, noteFact} from '../progress/local-facts.js';
import {UserError} from '../support/errors.js';

const name = 'upgraded colon cards';

function questionsToKeep(found: FoundFile, {progress, settingsFiles}: Profile): string[] {
	const lines = withUnixLineEndings(decode(readBytes(found.path).bytes).text).split('\n');
	const byId = new Map(lines.flatMap(line => asColonCard(line) ?? []).map(card => [cardIdOf(card), card.question]));
	const studied = progress.withHistory([...byId.keys()]);
	if (studied.length === 0) return [];
	const deck = readFoundFile(found, settingsFiles);
	const read = new Set(deck.cards.map(({id}) => id));
	const isInCard = (question: string): boolean =>
		deck.cards.some(({origin}) => lines[origin.note.line - 1]?.includes(`${question}:`));
	const questions = studied.filter(id => !read.has(id)).map(id => byId.get(id) as string);
	return deck.settings.colonCards ? [] : questions.filter(question => !isInCard(question));
}

function notesUnder(opened: string): FoundFile[] {
	try {
		return findDeckFiles(opened).filter(isMarkdownFile);
	} catch {
		// The command says so itself.
		return [];
	}
}

/** Looks through a deck or a folder when it is first opened. Returns what went wrong, which is tried again the next time. */
export function keepColonCards(profile: Profile, given: string | undefined): string[] {
	const {progress} = profile;
	const noted = progress.read(log => factOf(log, name) ?? (log.lastSequence() > 0 ? [] : 'all'));
	const opened = given && resolve(given);
	const isDone = !noted || noted === 'all' || !opened || noted.some(path => path === opened || isUnder(path, opened));
	if (noted === 'all' && progress.read(log => factOf(log, name)) === undefined)
		progress.write(log => noteFact(log, name, 'all'));
	if (isDone) return [];
	const failures = notesUnder(opened).flatMap(found => {
		try {
			const questions = questionsToKeep(found, profile);
			if (questions.length > 0) saveSettings({found}, {colonCards: questions});
			return [];
		} catch (error) {
			return error instanceof UserError && error.message.startsWith('Cannot write')
				? `${error.message} Some cards of ${found.path} are passed over until it can be.`
				: [];
		}
	});
	profile.reloadSettings();
	if (failures.length === 0) progress.write(log => noteFact(log, name, [...noted, opened]));
	return failures;
}
