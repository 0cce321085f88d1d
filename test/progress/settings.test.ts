import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {loadSettings, rememberSyncFolder} from '../../source/progress/settings.js';
import {scratch} from '../support/scratch.js';

const defaultSettings = {newPerDay: 20, reviewsPerDay: 200, retention: 0.9};

test('a wrong setting is named by line, and the others still count', () => {
	const {settings, problems} = loadSettings(
		scratch({'settings.json': '{\n"newPerDay": 5,\n"retention": 90,\n"colour": 1\n}'}),
	);
	expect(settings).toEqual({...defaultSettings, newPerDay: 5});
	expect(problems).toEqual([
		expect.stringContaining(':3: "retention" must be'),
		expect.stringContaining(':4: "colour" is no setting'),
	]);
});

test('a broken file gives the defaults, and is never replaced', () => {
	const home = scratch({'settings.json': '{\n"newPerDay": five}'});
	expect(loadSettings(home)).toEqual({
		settings: defaultSettings,
		problems: [expect.stringContaining('settings.json:2:')],
	});
	expect(() => rememberSyncFolder(home, 'x')).toThrow('not a valid JSON');
	expect(readFileSync(join(home, 'settings.json'), 'utf8')).toContain('five');
});
