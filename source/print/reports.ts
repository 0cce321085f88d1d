import {accessSync, constants, lstatSync, statSync} from 'node:fs';
import {dirname, extname, resolve} from 'node:path';
import {safeStem} from '../decks/file-names.js';
import type {Result} from '../play/result.js';
import {writeAtomically} from '../support/atomic-write.js';
import {formatMoment} from '../support/day.js';
import {asWriteFailure, UsageError, UserError} from '../support/errors.js';

const isTaken = (path: string): boolean => !!lstatSync(path, {throwIfNoEntry: false});

function freePathLike(path: string): string {
	const ending = extname(path);
	let free = path;
	for (let number = 2; isTaken(free); number++) free = `${path.slice(0, -ending.length)} ${number}${ending}`;
	return free;
}

/** `asked` is the file that `--report` named. Any other report goes into the `folder`. */
type Places = {asked?: string; mayReplace?: boolean; folder?: string};

/** Writes the reports of one run. None takes the place of a file that was there, as that may be somebody's result. */
export class Reports {
	/** Ends once all that were begun are written. */
	done: Promise<unknown> = Promise.resolve();
	/** Until a game has had it. */
	#asked: string | undefined;
	readonly #mayReplace: boolean;
	readonly #folder: string;
	/** By game, so that one which is continued keeps its file and its name. */
	readonly #earlier = new WeakMap<object, Pick<Result, 'names'> & {path: string}>();

	/** Refuses a file that would fail, so that nobody finds that out after a test. */
	constructor({asked, mayReplace = false, folder = '.'}: Places = {}) {
		this.#asked = asked && resolve(asked);
		this.#mayReplace = mayReplace;
		this.#folder = folder;
		if (!asked) return;
		if (!/\.html?$/i.test(asked)) throw new UsageError(`--report takes a file that ends in .html, not "${asked}".`);
		try {
			accessSync(dirname(asked), constants.W_OK);
			if (statSync(asked, {throwIfNoEntry: false})?.isDirectory())
				throw new UserError(`${asked} is a folder. Choose another name.`);
			if (isTaken(asked) && !mayReplace)
				throw new UserError(`${asked} is there already. Choose another name, or replace it with --force.`);
		} catch (error) {
			throw asWriteFailure(error, asked);
		}
	}

	/** Whether the game's report is to be written without being asked for again. */
	isDueFor(game: object): boolean {
		return this.#asked !== undefined || this.#earlier.has(game);
	}

	/** Those on the game's last report, if it has had one. */
	namesFor(game: object): Result['names'] | undefined {
		return this.#earlier.get(game)?.names;
	}

	/** Gives the path that it went to. */
	write(game: object, result: Result): Promise<string> {
		const {title, names, startedAt} = result;
		const stem = `${safeStem([title, ...names].join(' '))} ${formatMoment(startedAt).replace(':', '')}`;
		const wanted = this.#asked ?? resolve(this.#folder, `${stem}.html`);
		const path = this.#earlier.get(game)?.path ?? (this.#asked && this.#mayReplace ? wanted : freePathLike(wanted));
		this.#asked = undefined;
		this.#earlier.set(game, {path, names});
		const written = this.done.then(async () => {
			const {reportOf} = await import('./report.js');
			try {
				writeAtomically(path, [await reportOf(result)]);
			} catch (error) {
				throw asWriteFailure(error, path);
			}
			return path;
		});
		this.done = written.catch(() => undefined);
		return written;
	}
}
