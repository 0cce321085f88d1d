import {readdirSync, utimesSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {ownName, removeAbandoned} from '../../source/support/process-files.js';
import {scratch} from './scratch.js';

const minute = 60_000;

test.each([
	['both clocks call it new', 0, 0, true],
	["the disk's clock is behind", 0, 5, true],
	["the disk's clock is ahead", 0, -5, true],
	["its owner's clock is behind", 5, 0, true],
	['both clocks call it old', 5, 5, false],
])("a running process's lock, when %s", (_, ageInName, ageOnDisk, stays) => {
	const now = Date.now();
	vi.spyOn(Date, 'now')
		.mockReturnValue(now)
		.mockReturnValueOnce(now - ageInName * minute);
	const name = ownName('lock-key-');
	const folder = scratch({[name]: ''});
	const written = new Date(now - ageOnDisk * minute);
	utimesSync(join(folder, name), written, written);
	const expected = stays ? [name] : [];
	expect(removeAbandoned(folder, 'lock-', minute)).toEqual(expected);
	expect(readdirSync(folder)).toEqual(expected);
});
