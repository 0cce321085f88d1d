import {execFileSync, spawnSync} from 'node:child_process';
import {chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync} from 'node:fs';
import {delimiter, dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {Card, Turn} from '../source/index.js';
import {helpKey, keymaps, shownKeys} from '../source/ui/keymap.js';
import {cardsOf, cliPath, flashcards, projectFile} from './support/command.js';
import {scratch, scratchFile} from './support/scratch.js';

const pages = [
	'README.md',
	...readdirSync(projectFile('docs'), {recursive: true}).flatMap(name => (name.endsWith('.md') ? `docs/${name}` : [])),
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

/** An environment with the built command on its PATH, and a home of its own. */
function withCommand() {
	const home = scratch({
		'.gitconfig': '[user]\nname = Test\nemail = test@example.com\n',
		'bin/flashcards': `#!/bin/sh\nexec '${process.execPath}' '${cliPath}' "$@"\n`,
	});
	chmodSync(join(home, 'bin/flashcards'), 0o755);
	return {...process.env, HOME: home, PATH: join(home, 'bin') + delimiter + process.env.PATH};
}

const isWindows = process.platform === 'win32';

test.for(examplesIn('js'))('a program in $page runs', ({code}, {skip}) => {
	skip(isWindows);
	const cwd = scratch({'example.mjs': code});
	mkdirSync(join(cwd, 'node_modules'));
	symlinkSync(projectFile(''), join(cwd, 'node_modules', 'flashcards-tui'), 'junction');
	expect(() => execFileSync(process.execPath, ['example.mjs'], {cwd, env: withCommand(), stdio: 'pipe'})).not.toThrow();
});

test.for(examplesIn('sh'))('a script in $page runs', ({code}, {skip}) => {
	skip(isWindows || (code.includes('| jq') && !!spawnSync('jq', ['--version']).error));
	const run = spawnSync('bash', ['-ec', `set -o pipefail\n${code}`], {
		cwd: scratch(),
		env: withCommand(),
		encoding: 'utf8',
	});
	expect(run.status, run.stderr).toBe(0);
	for (const [, printed] of code.matchAll(/^# → (.*)/gm)) expect(run.stdout).toContain(printed);
});

test('the example of each verdict gets that verdict', () => {
	const rows = [...textOf('docs/grading.md').matchAll(/^\| (\w+) \|.*\| `(.*)` for `(.*)` \|$/gm)];
	const outcomes = rows.map(([, , guess, answer]) => new Turn(guess, new Card('?', answer, '')).verdict.outcome);
	expect(outcomes).toEqual(['right', 'slip', 'close', 'wrong']);
	expect(rows.map(([, name]) => name)).toEqual(outcomes);
});

const meaningOf = binding => `${shownKeys(binding)} ${binding.help}`;

/** The bindings that three screens or more have alike, each with a name by which a screen can refer to it. */
function commonBindings() {
	const bindings = Object.values(keymaps).flatMap(Object.values);
	const common = bindings.filter(
		binding => bindings.filter(other => meaningOf(other) === meaningOf(binding)).length >= 3,
	);
	const distinct = common.filter((one, at) => common.findIndex(other => meaningOf(other) === meaningOf(one)) === at);
	const keys = distinct.map(shownKeys);
	return [...new Set(keys)].flatMap(key => {
		const uses = distinct.filter(binding => shownKeys(binding) === key);
		return uses.map(use => ({...use, name: uses.length > 1 ? `\`${key}\` (${use.label})` : `\`${key}\``}));
	});
}

test('the page of keys is what the bindings say', async () => {
	const common = commonBindings();
	const names = new Map(common.map(binding => [meaningOf(binding), binding.name]));
	expect(new Set(names.values()).size, 'each common key has a name of its own').toBe(names.size);

	const list = bindings => bindings.map(key => `- ${key.name ?? `\`${shownKeys(key)}\``}: ${key.help}`);
	const sections = Object.entries(keymaps).map(([screen, keymap]) => {
		const bindings = Object.values(keymap);
		const own = list(bindings.filter(binding => !names.has(meaningOf(binding))));
		const shared = bindings.flatMap(binding => names.get(meaningOf(binding)) ?? []);
		return [`## ${screen}\n`, ...own, ...(shared.length > 0 ? [`- Common: ${shared.join(', ')}`] : [])].join('\n');
	});
	const everywhere = `On every screen, \`${shownKeys(helpKey)}\` (or F1, or Ctrl+T) shows the keys that work now. Ctrl+C quits, and outside Windows Ctrl+Z suspends.
A text field takes ← and →, Home, End, Delete, and Ctrl+A, E, K, U and W. Alt+B, Alt+F, Alt+D and
Alt+Backspace act on words. On a Mac, F1 and F2 need Fn, and Alt is Option if the terminal has that set as Meta.`;
	const top = ['## Common keys', 'Each screen below says which of these it has.', list(common).join('\n')];
	await expect(`${['# Keys', everywhere, ...top, ...sections].join('\n\n')}\n`).toMatchFileSnapshot(
		projectFile('docs/keys.md'),
	);
});

const anchorsOf = path =>
	[...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
		heading
			.toLowerCase()
			.replaceAll(/[^\w -]/g, '')
			.replaceAll(' ', '-'),
	);

test.each(pages)('the links in %s lead somewhere', page => {
	const links = textOf(page)
		.replaceAll(/^```.*?^```|`[^`\n]*`/gms, '')
		.matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g);
	const broken = [...links].filter(([, file, anchor]) => {
		const path = file ? join(dirname(projectFile(page)), file) : projectFile(page);
		return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
	});
	expect(broken.map(([link]) => link)).toEqual([]);
});
