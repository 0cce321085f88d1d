// Reads and writes a folder's `.flashcards.json`.

import {existsSync} from 'node:fs';
import {basename, dirname, extname, join} from 'node:path';
import {isEqual} from 'es-toolkit';
import type {ExamSetting} from '../../model/deck-settings.js';
import {UserError} from '../../support/errors.js';
import {caseless, filesIn} from '../../support/paths.js';
import {excerpt} from '../../support/text.js';
import {outsideAdvice, staysInside} from '../boundary.js';
import {describeProblem, report, warning} from '../problems.js';
import {readSettingsFile, type SettingsFile, setInSettingsFile} from './settings-file.js';
import type {SettingName} from './table.js';

const folderSettingsName = '.flashcards.json';

/** An entry's key as the disk spells it, whatever its case. Nothing if there is no such deck or folder. */
function keyAsOnDisk(key: string, folder: string): string | undefined {
	let found = '';
	for (const name of key.normalize().split(/[\\/]/).filter(Boolean)) {
		const files = filesIn(join(folder, found)).map(file => file.normalize());
		const names = ['.', '..', ...files, ...files.map(file => basename(file, extname(file)))];
		const spelt = names.includes(name) ? name : names.find(other => caseless(other) === caseless(name));
		if (spelt === undefined) return undefined;
		found = join(found, spelt);
	}
	return found;
}

export function readFolderSettings(folder: string, opened: string): SettingsFile {
	const path = join(folder, folderSettingsName);
	if (existsSync(path) && !staysInside(path, opened, folder))
		return {path, settings: {}, entries: [], problems: [warning(1, `this link's file ${outsideAdvice}`)]};
	const file = readSettingsFile(path, 'folder');
	for (const entry of file.entries) {
		const {key, line} = entry;
		const spelt = keyAsOnDisk(key, folder);
		if (spelt !== undefined) entry.key = spelt;
		else report(file, warning(line, `there is no deck or folder "${excerpt(key)}" here; its settings are not used`));
	}
	return file;
}

function setInFolder(folder: string, opened: string, place: Array<string | number>, value: unknown): void {
	const path = join(folder, folderSettingsName);
	if (!staysInside(path, opened, folder))
		throw new UserError(`${path} is a link that leads out of the opened folder, so nothing was written. Remove it.`);
	setInSettingsFile(path, 'folder', place, value);
}

/** Writes it to the entry for a deck or a folder in the `.flashcards.json` beside it. Without a value, the setting is removed. */
export function setDeckSetting(path: string, name: SettingName, value: unknown, opened = dirname(path)): void {
	setInFolder(dirname(path), opened, ['decks', basename(path), name], value);
}

/** Writes it to the top of the opened folder's own `.flashcards.json`. */
export function setFolderSetting(opened: string, name: SettingName, value: unknown): void {
	setInFolder(opened, opened, [name], value);
}

/** Puts an exam in the place of another at the top of the opened folder's `.flashcards.json`. Either may be missing. */
export function replaceExam(opened: string, old: ExamSetting | undefined, exam: ExamSetting | undefined): void {
	const {path, settings, text, problems} = readFolderSettings(opened, opened);
	const exams = settings.exams ?? [];
	const trouble = problems.find(({message}) => text === undefined || /"exams"|the exam "/i.test(message));
	if (trouble) throw new UserError(`Mend this first. ${describeProblem(path, trouble)}`);
	const place = old ? exams.findIndex(other => isEqual(other, old)) : exams.length;
	if (place === -1) throw new UserError(`That exam is not set at the top of ${path}. Change it where it is written.`);
	setInFolder(opened, opened, ['exams', place], exam);
}
