import {linkSync, readdirSync, readFileSync, writeSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {writeAtomically} from '../../source/support/atomic-write.js';
import {scratch} from './scratch.js';

vi.mock('node:fs', async original => {
	const fs = await original();
	return {...fs, writeSync: vi.fn(fs.writeSync)};
});

function hardLinkedDeck() {
	const folder = scratch({'d.csv': 'dog,perro\n'});
	linkSync(join(folder, 'd.csv'), join(folder, 'twin.csv'));
	return {folder, path: join(folder, 'd.csv'), twinText: () => readFileSync(join(folder, 'twin.csv'), 'utf8')};
}

test.each(['a,b\n', 'the dog,el perro\ncat,gato\n'])('a file with hard links is rewritten in place to %j', text => {
	const {path, twinText} = hardLinkedDeck();
	writeAtomically(path, [text]);
	expect(twinText()).toBe(text);
});

test('a full disk leaves a file with hard links as it was', () => {
	const {folder, path, twinText} = hardLinkedDeck();
	const write = writeSync.getMockImplementation();
	writeSync
		.mockImplementationOnce((file, bytes, offset, _, position) => write(file, bytes, offset, 3, position))
		.mockImplementationOnce(() => {
			throw Object.assign(new Error('full'), {code: 'ENOSPC'});
		});
	expect(() => writeAtomically(path, ['the dog,perro\ncat,gato\n'])).toThrow('full');
	expect(twinText()).toBe('dog,perro\n');
	expect(readdirSync(folder)).toEqual(['d.csv', 'twin.csv']);
});
