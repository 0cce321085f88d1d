// The one place where a deck's settings are put together.

import {existsSync} from 'node:fs';
import {basename, dirname, extname, join} from 'node:path';
import {isEqual} from 'es-toolkit';
import {type Macros, readMacros} from '../../content/maths/macros.js';
import type {DeckSettings, ExamSetting, Surroundings, TopicExam} from '../../model/deck-settings.js';
import {memoize} from '../../support/collections.js';
import {UserError} from '../../support/errors.js';
import {caseless, filesIn} from '../../support/paths.js';
import {excerpt} from '../../support/text.js';
import {outsideAdvice, staysInside} from '../boundary.js';
import {firstFileOf} from '../deck-parts.js';
import {decode} from '../encoding.js';
import {readFrontMatter} from '../formats/markdown/front-matter.js';
import {emptyDeck} from '../parsed-deck.js';
import {describeProblem, type Problem, report, warning} from '../problems.js';
import {readBytes, readTextFile} from '../read-bytes.js';
import {noteFinder, notePathsIn} from '../vault/embeds.js';
import {referencesIn} from '../vault/references.js';
import {type Vault, vaultAt} from '../vault/vault.js';
import {topicExamOf} from './exams.js';
import {readProfileSettings} from './profile-settings.js';
import {readSettingsFile, type SettingsFile, setInSettingsFile} from './settings-file.js';
import {type SettingName, settingNamed} from './table.js';

/** In lines. */
const longestFrontMatter = 500;

const folderSettingsName = '.flashcards.json';

/** An entry names a deck, with or without its ending, or a folder. */
function isNamedBy(entry: string, path: string): boolean {
	return path === entry || path === entry + extname(path) || path.startsWith(join(entry, '/'));
}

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

function readFolderSettings(folder: string, opened: string): SettingsFile {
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

/** For each setting, the last place that sets it. */
function placesOf(sources: ReadonlyArray<{settings: object; place: string}>): Record<string, string> {
	return Object.fromEntries(sources.flatMap(({settings, place}) => Object.keys(settings).map(name => [name, place])));
}

/** The settings files that bear on decks, each read once. Make a new one to see changes. */
export class SettingsFiles {
	readonly profile: SettingsFile | undefined;
	/** By folder, from the outermost to that folder's own. */
	readonly #chains = new Map<string, readonly SettingsFile[]>();

	/** The nearest vault that a folder is in. */
	readonly vaultOf: (folder: string) => Vault | undefined = memoize(
		folder => vaultAt(folder) ?? (dirname(folder) === folder ? undefined : this.vaultOf(dirname(folder))),
	);

	/** For embeds. Each vault is searched once. */
	readonly notesIn = memoize(noteFinder);

	/** The blocks of a Logseq graph. */
	readonly referencesIn = memoize((root: string) => referencesIn(notePathsIn(root), root));

	readonly #macrosAt = memoize((path: string): Macros | undefined => {
		try {
			return readMacros(decode(readBytes(path).bytes).text);
		} catch {
			return undefined;
		}
	});

	readonly #frontMatterOf = memoize((path: string): DeckSettings | undefined => {
		try {
			const parsed = emptyDeck();
			readFrontMatter(readTextFile(path).split('\n', longestFrontMatter), parsed);
			return {title: basename(path, '.md'), ...parsed.settings};
		} catch {
			return undefined;
		}
	});

	/** What all the decks of one folder have from it, from the folders above it, and from settings.json. */
	readonly #sharedBy = memoize((chain: readonly SettingsFile[]) => {
		const defaults = Object.entries(this.profile?.settings ?? {}).filter(([name]) => settingNamed(name, 'deck'));
		const shared = chain.map(({path, settings: {exams: _exams, ...settings}}) => ({settings, place: dirname(path)}));
		return {
			under: Object.assign(Object.fromEntries(defaults), ...shared.map(({settings}) => settings)) as DeckSettings,
			places: placesOf(shared),
			exams: chain.flatMap(({settings, path}) => settings.exams?.map(exam => topicExamOf(exam, dirname(path))) ?? []),
		};
	});

	/** Without `home`, as for the library, settings.json plays no part. */
	constructor(home?: string) {
		this.profile = home === undefined ? undefined : readProfileSettings(home);
	}

	/** Of all the files read so far. */
	get problemsByFile(): Map<string, readonly Problem[]> {
		const files = [...(this.profile ? [this.profile] : []), ...[...this.#chains.values()].flat()];
		return new Map(files.map(({path, problems}) => [path, problems]));
	}

	/** The same, each as `file:line: message`. */
	get problems(): string[] {
		return [...this.problemsByFile].flatMap(([path, problems]) =>
			problems.map(problem => describeProblem(path, problem)),
		);
	}

	/** Nearest first: its entries under `decks`, the deck file, the folders from its own upward, and settings.json. */
	around(path: string, opened = dirname(path)): Surroundings & {vault?: Vault} {
		const first = firstFileOf(path);
		if (first && this.#frontMatterOf(first)) return this.#aroundPart(first, opened);
		const chain = this.#chainOf(dirname(path), opened);
		const entries = chain.flatMap(file =>
			file.entries
				.map(({key, settings}) => ({settings, place: join(dirname(file.path), key).normalize()}))
				.filter(({place}) => isNamedBy(place, path.normalize()))
				.sort((one, other) => one.place.length - other.place.length),
		);
		const {under, places} = this.#sharedBy(chain);
		return {
			vault: this.vaultOf(dirname(path)),
			over: Object.assign({}, ...entries.map(entry => entry.settings)),
			under,
			places: {over: placesOf(entries), under: places},
		};
	}

	/** The exams of all the folders that a deck is in. */
	examsAround(path: string, opened: string): readonly TopicExam[] {
		return this.#sharedBy(this.#chainOf(dirname(path), opened)).exams;
	}

	/** Changes when the exams of any folder that was looked at do. */
	get versionOfExams(): string {
		const files = new Set([...this.#chains.values()].flat());
		return JSON.stringify([...files].flatMap(({path, settings}) => (settings.exams ? [path, settings.exams] : [])));
	}

	/** From the nearest `macros.tex` in a folder or above it. */
	macrosIn(folder: string, opened: string): Macros | undefined {
		const path = join(folder, 'macros.tex');
		const own = existsSync(path) && staysInside(path, opened, folder) ? this.#macrosAt(path) : undefined;
		return own ?? (dirname(folder) === folder ? undefined : this.macrosIn(dirname(folder), opened));
	}

	/** A part is surrounded by all the settings of its deck's first file. */
	#aroundPart(first: string, opened: string): Surroundings & {vault?: Vault} {
		const around = this.around(first, opened);
		const own = this.#frontMatterOf(first);
		const differing = Object.entries(own ?? {}).filter(
			([name, value]) => value !== around.under?.[name as keyof DeckSettings],
		);
		const places = {...around.places?.under, ...Object.fromEntries(differing.map(([name]) => [name, first]))};
		return {...around, under: {...around.under, ...own}, places: {over: {...around.places?.over}, under: places}};
	}

	#chainOf(folder: string, opened: string): readonly SettingsFile[] {
		const key = `${opened}\0${folder}`;
		let chain = this.#chains.get(key);
		if (chain) return chain;
		const outer = dirname(folder) === folder ? [] : this.#chainOf(dirname(folder), opened);
		chain = [...outer, readFolderSettings(folder, opened)];
		this.#chains.set(key, chain);
		return chain;
	}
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
