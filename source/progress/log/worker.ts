// The other end of a LogThread.

import {parentPort, workerData} from 'node:worker_threads';
import {sumBy} from 'es-toolkit';
import {countOf} from '../../support/collections.js';
import {UserError} from '../../support/errors.js';
import {waitSync} from '../../support/wait.js';
import {Progress} from '../progress.js';
import {beginBulkWork} from './database.js';
import type {EventLog} from './event-log.js';
import {type Packed, type Reply, unpack} from './log-thread.js';

/** In milliseconds. It lets in an answer that is waiting to be saved. */
const pause = 5;

const progress = new Progress(workerData, {acceptsOldParameters: true});
progress.write(log => beginBulkWork(log));

function append(parts: readonly Packed[]): Reply {
	const appendAll = (log: EventLog): number =>
		sumBy(parts, part => countOf(log.append(unpack(part)), ({kind}) => kind === 'answer'));
	try {
		return {answers: progress.require(log => log.transaction(() => appendAll(log)))};
	} catch (error) {
		if (error instanceof UserError) return {failure: error.message};
		throw error;
	}
}

parentPort?.on('message', (order: readonly Packed[] | 'close') => {
	if (order === 'close') {
		progress.close();
		parentPort?.close();
	} else {
		parentPort?.postMessage(append(order));
		waitSync(pause);
	}
});
