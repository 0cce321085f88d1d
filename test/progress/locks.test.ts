import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Database} from '../../source/support/sqlite.js';
import {waitSync} from '../../source/support/wait.js';
import {scratch} from '../support/scratch.js';

// On Windows the set-up has loaded the module already, with its real wait.
vi.hoisted(() => vi.resetModules());
vi.mock('../../source/support/wait.js', () => ({waitSync: vi.fn()}));

function lockedOut(timeout) {
	const path = join(scratch(), 'shared.db');
	const holder = new Database(path);
	holder.exec('PRAGMA journal_mode = WAL');
	const waiter = new Database(path);
	onTestFinished(() => {
		holder.close();
		waiter.close();
	});
	waiter.exec(`PRAGMA busy_timeout = ${timeout}`);
	holder.exec('BEGIN IMMEDIATE');
	return {holder, waiter};
}

test('a write looks for the lock every millisecond, and takes it once it is free', () => {
	const {holder, waiter} = lockedOut(10_000);
	const waits = [];
	waitSync.mockImplementation(time => waits.push(time) === 5 && holder.exec('COMMIT'));
	expect(waiter.transaction(() => 'written')).toBe('written');
	expect(waits).toEqual([1, 1, 1, 1, 1]);
	expect(waiter.value('PRAGMA busy_timeout')).toBe(10_000);
});

test('a write gives up on a lock that is never freed', () => {
	waitSync.mockReset();
	expect(() => lockedOut(20).waiter.transaction(() => 'written')).toThrow(/locked/);
});
