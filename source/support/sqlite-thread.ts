import type {Worker} from 'node:worker_threads';
import {packageFile} from './package-files.js';
import type {Value} from './sqlite.js';

/** With a `width`, the values are those of rows to insert. */
export type Order = {sql: string; values?: readonly Value[]; width?: number} | 'commit' | 'close';

export type Reply = {failure?: string};

/** Like a `Database`, on another thread. It is for the scratch files of an import or an export, which nothing else writes to. */
export class DatabaseThread {
	readonly #worker: Worker;
	readonly #waiting: Array<(reply: Reply) => void> = [];
	readonly #ended: Promise<Reply>;

	/** `setUp` is run at once, outside any transaction. */
	constructor(path: string, setUp: string) {
		// Not imported, as every start would pay for that.
		const {Worker} = process.getBuiltinModule('node:worker_threads');
		this.#worker = new Worker(packageFile('dist', 'sqlite-worker.js'), {
			workerData: {path, setUp},
			execArgv: [],
			resourceLimits: {maxYoungGenerationSizeMb: 12},
		});
		this.#worker.on('message', (reply: Reply) => this.#waiting.shift()?.(reply));
		this.#ended = new Promise(resolve => {
			this.#worker.on('error', ({message}) => resolve({failure: message}));
			this.#worker.on('exit', () => resolve({failure: 'the database was closed'}));
		});
	}

	exec(sql: string): void {
		this.#send({sql});
	}

	insert(sql: string, width: number, values: readonly Value[]): void {
		this.#send({sql, values, width});
	}

	/** Runs what was given since the last commit, all of it or none. It resolves to the cause if that failed. */
	async commit(): Promise<string | undefined> {
		this.#send('commit');
		const reply = new Promise<Reply>(resolve => this.#waiting.push(resolve));
		return (await Promise.race([reply, this.#ended])).failure;
	}

	async close(): Promise<void> {
		this.#send('close');
		await this.#ended;
	}

	#send(order: Order): void {
		this.#worker.postMessage(order);
	}
}
