// Installs the package with npm outside the checkout, in each way that a user would, and plays it.

import assert from 'node:assert/strict';
import {execSync} from 'node:child_process';
import {existsSync, readFileSync, rmSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {projectFile} from '../test/support/command.js';
import {picture} from '../test/support/media.js';
import {removeScratch, scratch} from '../test/support/scratch.js';
import {closeTerminals, Terminal} from '../test/support/terminal.js';

const program = `
	import {Card, Deck, Round, type Turn} from 'flashcards-tui';
	const round = new Round(new Deck([new Card('Capital of Australia?', 'Canberra', 'Geography')]));
	export const turn: Turn = round.takeTurn('Canbera');
	// @ts-expect-error: a guess is text
	export const wrong = () => round.takeTurn(1);
`;

const files = {
	'package.json': '{}',
	'use.mts': program,
	'colours.md': 'Q: ![a box](box.png)\nA: red\n',
	'box.png': await picture('red'),
};

/** A new folder, and a way to run commands in it. */
function newPlace() {
	const cwd = scratch(files);
	const env = {
		...process.env,
		FLASHCARDS_HOME: join(cwd, 'home'),
		FLASHCARDS_DECKS: '',
		COLORTERM: 'truecolor',
		NO_COLOR: '',
	};
	return {cwd, env, run: (command, input) => execSync(command, {cwd, env, input, encoding: 'utf8', stdio: 'pipe'})};
}

/** Plays the picture card, once `isDrawn` holds, and then a starter deck. */
async function play(command, {cwd, env, run}, isDrawn) {
	const app = new Terminal(command, ['colours.md'], {cwd, env});
	await app.shows(() => isDrawn(app));
	await app.press('red', 'enter').shows('Correct!');
	await app.press('ctrl+c').exited;
	assert.match(run(`"${command}" --category STEM`, 'ten\n'), /STEM - 100% correct/);
	assert.match(run(`"${command}" stats`), /1 answer/);
}

/** npm 12 needs a newer Node than the app does. */
const npmVersions = {10: 'npm@10', 12: 'npm@12 node@24'};

/** As a fresh clone would be, with what is not committed yet. */
function copyOfCheckout() {
	const listed = execSync('git ls-files -z --cached --others --exclude-standard', {
		cwd: projectFile(''),
		encoding: 'utf8',
	});
	const paths = listed.split('\0').filter(path => path && existsSync(projectFile(path)));
	return scratch(Object.fromEntries(paths.map(path => [path, readFileSync(projectFile(path))])));
}

const hasRedPixels = ({output}) => output.includes('48;2;255;0;0');
const commandIn = ({cwd}) => join(cwd, 'node_modules/.bin/flashcards');

try {
	const local = newPlace();
	const bare = newPlace();
	const tarball = join(
		local.cwd,
		local
			.run(`npm pack "${projectFile('')}"`)
			.trim()
			.split('\n')
			.at(-1),
	);
	local.run(`npm install "${tarball}"`);
	await play(commandIn(local), local, hasRedPixels);
	local.run(`node "${projectFile('node_modules/typescript/bin/tsc')}" --strict --module nodenext use.mts`);
	assert.equal(local.run(`node -e "import('./use.mjs').then(({turn}) => console.log(turn.feedback))"`), 'Correct!\n');
	console.log('The tarball installs, plays a picture card and imports with its types.');

	bare.run(`npm install --omit=optional "${tarball}"`);
	await play(commandIn(bare), bare, ({screen}) => screen.includes('sharp'));
	bare.run(`"${commandIn(bare)}" export --format apkg --output all.apkg`);
	assert.match(bare.run(`"${commandIn(bare)}" import all.apkg`), /were here already/);
	console.log('Without the optional package, it says what is missing and does the rest.');

	for (const [version, packages] of Object.entries(npmVersions)) {
		const place = newPlace();
		const tools = newPlace();
		const clone = copyOfCheckout();
		tools.run(`npm install ${packages}`);
		const env = {...place.env, PATH: join(tools.cwd, 'node_modules/.bin') + delimiter + process.env.PATH};
		const inClone = command => execSync(command, {cwd: clone, env, encoding: 'utf8', stdio: 'pipe'});
		assert.match(inClone('npm --version'), new RegExp(`^${version}\\.`));
		assert.match(inClone('npm start -- today'), /20 new/);
		inClone(`npm install --global --install-links . --prefix "${join(place.cwd, 'prefix')}"`);
		rmSync(clone, {recursive: true});
		await play(join(place.cwd, 'prefix/bin/flashcards'), place, hasRedPixels);
		console.log(`Under npm ${version}, a fresh clone starts, and its global install plays a picture card.`);
	}

	const fromGit = newPlace();
	const repository = copyOfCheckout();
	const git = `git -C "${repository}" -c user.name=check -c user.email=check@example.com`;
	fromGit.run(`${git} init --quiet && ${git} add --all && ${git} commit --quiet --no-gpg-sign --message Check`);
	const prefix = join(fromGit.cwd, 'prefix');
	fromGit.run(
		`npm install --global --prefix "${prefix}" --install-links --allow-git=all git+${pathToFileURL(repository)}`,
	);
	await play(join(prefix, 'bin/flashcards'), fromGit, hasRedPixels);
	console.log('So does a global install from git.');
} finally {
	await closeTerminals();
	removeScratch();
}
