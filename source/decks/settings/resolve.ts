// The one place where a deck's settings are put together.

import {existsSync} from 'node:fs';
import {basename, dirname, extname, join} from 'node:path';
import {type Macros, readMacros} from '../../content/maths/macros.js';
import type {DeckSettings, Surroundings, TopicExam} from '../../model/deck-settings.js';
import {memoize} from '../../support/collections.js';
import {staysInside} from '../boundary.js';
import {firstFileOf} from '../deck-parts.js';
import {decode} from '../encoding.js';
import {readFrontMatter} from '../formats/markdown/front-matter.js';
import {emptyDeck} from '../parsed-deck.js';
import {describeProblem, type Problem} from '../problems.js';
import {readBytes, readTextFile} from '../read-bytes.js';
import {noteFinder, notePathsIn} from '../vault/embeds.js';
import {referencesIn} from '../vault/references.js';
import {type Vault, vaultAt} from '../vault/vault.js';
import {topicExamOf} from './exams.js';
import {readFolderSettings} from './folder-settings.js';
import {readProfileSettings} from './profile-settings.js';
import type {SettingsFile} from './settings-file.js';
import {settingNamed} from './table.js';

/** In lines. */
const longestFrontMatter = 500;

/** An entry names a deck, with or without its ending, or a folder. */
function isNamedBy(entry: string, path: string): boolean {
	return path === entry || path === entry + extname(path) || path.startsWith(join(entry, '/'));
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
