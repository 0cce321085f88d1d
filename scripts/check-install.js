// Packs the package and installs it with npm outside the checkout, as a user would.

import assert from 'node:assert/strict';
import {execSync} from 'node:child_process';
import {join} from 'node:path';
import {removeScratch, scratch} from '../test/support/scratch.js';

const program = `
	import {Card, Deck, Round, type Turn} from 'flashcards-tui';
	const round = new Round(new Deck([new Card('Capital of Australia?', 'Canberra', 'Geography')]));
	export const turn: Turn = round.takeTurn('Canbera');
	// @ts-expect-error: a guess is text
	export const wrong = () => round.takeTurn(1);
`;

const folder = scratch({'package.json': '{}', 'use.mts': program});
const env = {...process.env, FLASHCARDS_HOME: join(folder, 'home'), FLASHCARDS_DECKS: ''};
const run = (command, input) => execSync(command, {cwd: folder, env, input, encoding: 'utf8', stdio: 'pipe'});
try {
	const tarball = run(`npm pack "${process.cwd()}"`).trim().split('\n').at(-1);
	run(`npm install ./${tarball}`);
	assert.match(run('npx --no -- flashcards --category STEM', 'ten\n'), /STEM - 100% correct/);
	assert.match(run('npx --no -- flashcards stats'), /1 answer/);
	run(`node "${join(process.cwd(), 'node_modules/typescript/bin/tsc')}" --strict --module nodenext use.mts`);
	assert.equal(run(`node -e "import('./use.mjs').then(({turn}) => console.log(turn.feedback))"`), 'Correct!\n');
	console.log(`${tarball} installs, plays and imports with its types.`);
} finally {
	removeScratch();
}
