// The other end of a DatabaseThread.

import {parentPort, workerData} from 'node:worker_threads';
import {causeOf} from './errors.js';
import {Database} from './sqlite.js';
import type {Order, Reply} from './sqlite-thread.js';

const database = new Database(workerData.path);
const gathered: Array<Exclude<Order, string>> = [];
database.exec(workerData.setUp);

function commit(): Reply {
	const orders = gathered.splice(0);
	try {
		database.transaction(() => {
			for (const {sql, values, width} of orders) {
				if (values && width) database.insert(sql, width, values);
				else database.exec(sql);
			}
		});
		return {};
	} catch (error) {
		return {failure: causeOf(error)};
	}
}

parentPort?.on('message', (order: Order) => {
	if (order === 'commit') parentPort?.postMessage(commit());
	else if (order !== 'close') gathered.push(order);
	else {
		database.close();
		parentPort?.close();
	}
});
