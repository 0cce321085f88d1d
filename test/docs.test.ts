import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {Card, Turn} from '../source/index.js';
import {helpKey, keymaps, shownKeys} from '../source/ui/keymap.js';
import {cardsOf, cliPath, flashcards, projectFile} from './support/command.js';
import {scratch, scratchFile} from './support/scratch.js';

const pages = [
	'README.md',
	...readdirSync(projectFile('docs')).flatMap(name => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const textOf = page => readFileSync(projectFile(page), 'utf8');
const examples = pages.flatMap(page =>
	[...textOf(page).matchAll(/^```(\w+)\n(.*?)^```/gms)].map(([, language, code]) => ({page, language, code})),
);
const examplesIn = (...languages) =>
	examples.filter(({language, code}) => languages.includes(language) && !code.startsWith('npm'));

test.each(examplesIn('csv', 'tsv', 'markdown', 'json'))(
	'the $language deck in $page reads cleanly',
	({language, code}) => {
		const path = scratchFile(`deck.${language}`, code);
		expect(flashcards(['check', path, '--strict'])).toMatchObject({status: 0, stdout: ''});
		expect(cardsOf(path).length).toBeGreaterThan(1);
	},
);

test.each(examplesIn('js'))('a program in $page runs', ({code}) => {
	const cwd = scratch({'example.mjs': code});
	mkdirSync(join(cwd, 'node_modules'));
	symlinkSync(projectFile(''), join(cwd, 'node_modules', 'flashcards-tui'), 'junction');
	expect(() => execFileSync(process.execPath, ['example.mjs'], {cwd})).not.toThrow();
});

test.skipIf(process.platform === 'win32').each(examplesIn('sh'))('a script in $page runs', ({code}) => {
	const script = `flashcards() { '${process.execPath}' '${cliPath}' "$@"; }\n${code}`;
	const home = scratch({'.gitconfig': '[user]\nname = Test\nemail = test@example.com\n'});
	expect(() =>
		execFileSync('sh', ['-ec', script], {cwd: scratch(), env: {...process.env, HOME: home}, stdio: 'pipe'}),
	).not.toThrow();
});

test('the example of each verdict gets that verdict', () => {
	const rows = [...textOf('docs/grading.md').matchAll(/^\| (\w+) \|.*\| `(.*)` for `(.*)` \|$/gm)];
	const outcomes = rows.map(([, , guess, answer]) => new Turn(guess, new Card('?', answer, '')).verdict.outcome);
	expect(outcomes).toEqual(['right', 'slip', 'close', 'wrong']);
	expect(rows.map(([, name]) => name)).toEqual(outcomes);
});

test('the page of keys is what the bindings say', async () => {
	const table = keys =>
		['| Key | Action |', '| --- | --- |', ...keys.map(key => `| \`${shownKeys(key)}\` | ${key.help} |`)].join('\n');
	const sections = Object.entries(keymaps).map(([screen, keys]) => `## ${screen}\n\n${table(Object.values(keys))}`);
	const everywhere = `On every screen, \`${shownKeys(helpKey)}\` or F1 shows the keys that work now, Ctrl+C quits and Ctrl+Z suspends.
A text field takes ← and →, Home, End, Delete, and Ctrl+A, E, K, U and W. Alt+B, Alt+F, Alt+D and
Alt+Backspace act on words.`;
	await expect(`${['# Keys', everywhere, ...sections].join('\n\n')}\n`).toMatchFileSnapshot(
		projectFile('docs/keys.md'),
	);
});

test.each(pages)('the links in %s lead somewhere', page => {
	const links = [
		...textOf(page)
			.replaceAll(/^```.*?^```|`[^`\n]*`/gms, '')
			.matchAll(/\]\(([^)#]+)[^)]*\)/g),
	].map(([, link]) => link);
	expect(links.filter(link => !existsSync(join(dirname(projectFile(page)), link)))).toEqual([]);
});
