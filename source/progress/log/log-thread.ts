import {once} from 'node:events';
import {dirname} from 'node:path';
import {Worker} from 'node:worker_threads';
import {UserError} from '../../support/errors.js';
import {packageFile} from '../../support/package-files.js';
import type {Progress} from '../progress.js';
import type {Event} from './events.js';

/** For each transaction, how many of its answers were new to the log, or why it could not be written. */
export type Reply = {answers: number} | {failure: string};

/** Events as the bytes of their JSON, which pass to the thread without a copy. Strings would pile up on the heap. */
export type Packed = Uint8Array<ArrayBuffer>;

export const pack = (events: readonly Event[]): Packed => new TextEncoder().encode(JSON.stringify(events));

export const unpack = (packed: Packed): Event[] => JSON.parse(new TextDecoder().decode(packed));

/** Enough to keep the thread busy for some seconds, and few enough to hold in memory. */
const mostWaiting = 4;

/** Adds very many events on a second core. The thread opens the log as another process would, and appends to it in the same way. */
export class LogThread {
	readonly #progress: Progress;
	#worker: Worker | undefined;
	#ended: Promise<unknown> | undefined;
	#waiting = 0;
	#answers = 0;
	#failure: Error | undefined;

	constructor(progress: Progress) {
		this.#progress = progress;
	}

	/** The parts make one transaction. It returns before they are written, unless the thread is far behind. */
	async append(parts: readonly Packed[]): Promise<void> {
		this.#worker ??= this.#start();
		while (this.#waiting >= mostWaiting && !this.#failure) await once(this.#worker, 'message');
		if (this.#failure) throw this.#failure;
		this.#waiting++;
		this.#worker.postMessage(
			parts,
			parts.map(({buffer}) => buffer),
		);
	}

	/** Waits until all is written. Returns the number of answers that were new to the log. */
	async finish(): Promise<number> {
		await this.close();
		if (this.#failure) throw this.#failure;
		return this.#answers;
	}

	/** Waits for the thread to end, whatever has become of its work. */
	async close(): Promise<void> {
		this.#worker?.postMessage('close');
		await this.#ended;
		// It may have met damage, and recovered the log into a new file.
		this.#progress.followFile();
	}

	#start(): Worker {
		const workerData = dirname(this.#progress.path);
		const worker = new Worker(packageFile('dist', 'log-worker.js'), {workerData, execArgv: []});
		worker.on('message', (reply: Reply) => {
			this.#waiting--;
			if ('failure' in reply) this.#failure ??= new UserError(reply.failure);
			else this.#answers += reply.answers;
		});
		worker.on('error', (error: Error) => {
			this.#failure ??= error;
		});
		this.#ended = new Promise(resolve => worker.on('exit', resolve));
		return worker;
	}
}
