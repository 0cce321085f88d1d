import {once} from 'node:events';
import {dirname} from 'node:path';
import {Worker} from 'node:worker_threads';
import {UserError} from '../../support/errors.js';
import {packageFile} from '../../support/package-files.js';
import type {Progress} from '../progress.js';

/** For each transaction, how many of its answers were new to the log, or why it could not be written. */
export type Reply = {answers: number} | {failure: string};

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

	/** `parts` are JSON lists of events, for one transaction. It returns before they are written, unless the thread is far behind. */
	async append(parts: readonly string[]): Promise<void> {
		this.#worker ??= this.#start();
		while (this.#waiting >= mostWaiting && !this.#failure) await once(this.#worker, 'message');
		if (this.#failure) throw this.#failure;
		this.#waiting++;
		this.#worker.postMessage(parts);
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
