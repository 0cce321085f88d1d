import fc from 'fast-check';
import {afterEach, beforeEach, vi} from 'vitest';
import {releaseClosedFiles} from '../../source/support/sqlite.js';
import {removeScratch, scratch} from './scratch.js';
import {closeTerminals} from './terminal.js';

fc.configureGlobal({seed: Number(process.env.TEST_SEED ?? 1), numRuns: Number(process.env.TEST_RUNS ?? 200)});

// Each test gets a home of its own, which the commands that it starts inherit.
beforeEach(({onTestFinished}) => {
	// Last of all, as Windows can't remove a database that is still open.
	onTestFinished(() => releaseClosedFiles().then(removeScratch));
	for (const name of ['FLASHCARDS_DECKS', 'XDG_DATA_HOME', 'VISUAL', 'EDITOR', 'NO_COLOR', 'TMUX', 'TERM_PROGRAM'])
		vi.stubEnv(name, undefined);
	// As a terminal that has all our signs, on any system.
	vi.stubEnv('TERM', 'xterm-256color');
	const home = scratch();
	for (const name of ['HOME', 'USERPROFILE', 'LOCALAPPDATA']) vi.stubEnv(name, home);
	vi.stubEnv('FLASHCARDS_HOME', scratch());
});

afterEach(async () => {
	vi.useRealTimers();
	vi.restoreAllMocks();
	await closeTerminals();
	vi.unstubAllEnvs();
});
