import fs, {readFileSync} from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {expect, test, vi} from 'vitest';
import {writeAtomically} from '../../source/support/atomic-write.js';
import {openProfile} from './profile.js';
import {scratchFile} from './scratch.js';

test('a rename that is refused for a moment is tried again', () => {
	const path = scratchFile('d.csv', 'old');
	const refuse = () => {
		throw Object.assign(new Error('busy'), {code: 'EBUSY'});
	};
	vi.spyOn(fs, 'renameSync').mockImplementationOnce(refuse).mockImplementationOnce(refuse);
	syncBuiltinESMExports();
	writeAtomically(path, ['new']);
	expect(readFileSync(path, 'utf8')).toBe('new');
});

test('the database asks macOS for a full sync', () => {
	expect(openProfile().progress.require(log => log.database.value('PRAGMA fullfsync'))).toBe(1);
});
