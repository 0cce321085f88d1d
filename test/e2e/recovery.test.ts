import {appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {cardIdOf} from '../../source/model/card-id.js';
import {eventsInBackup, isBackupWhole} from '../../source/progress/backup/backup.js';
import {openDatabase} from '../../source/progress/log/database.js';
import {EventLog} from '../../source/progress/log/event-log.js';
import {eventAt} from '../../source/progress/log/events.js';
import {Database} from '../../source/support/sqlite.js';
import {ankiPackage} from '../support/anki-package.js';
import {flashcards, projectFile, startFlashcards, statsOf, sums} from '../support/command.js';
import {scratch, scratchFile} from '../support/scratch.js';
import {launch} from '../support/terminal.js';

const inHome = (...names) => join(process.env.FLASHCARDS_HOME, ...names);
const database = () => inHome('progress.db');
const backup = () => inHome('backup.jsonl');
const answersInBackup = () => [...eventsInBackup(backup())].filter(({kind}) => kind === 'answer').length;
const setAside = () => readdirSync(inHome()).filter(name => name.includes('damaged'));

function studiedDeck(answers = 3) {
	const deck = scratchFile('d.csv', sums(answers));
	flashcards([deck], {input: 'x\n'.repeat(answers)});
	return deck;
}

function spoilPageOf(table) {
	const open = new Database(database());
	const size = open.value('PRAGMA page_size');
	const page = open.value('SELECT rootpage FROM sqlite_master WHERE name = ?', table);
	open.close();
	writeFileSync(database(), readFileSync(database()).fill(0xff, (page - 1) * size, page * size));
}

const spoilHeader = () => writeFileSync(database(), readFileSync(database()).fill(0, 0, 100));

test.each([
	['emptied', 'was empty', () => writeFileSync(database(), '')],
	['removed', 'was missing', () => rmSync(database())],
	['overwritten', 'was damaged', () => writeFileSync(database(), 'no database '.repeat(500))],
	['cut short', 'was damaged', () => writeFileSync(database(), readFileSync(database()).subarray(0, 9000))],
	['damaged in its cache', 'was damaged', () => spoilPageOf('states')],
	['damaged in its events', 'was damaged', () => spoilPageOf('events')],
])('a database that is %s comes back from the backup, which is said once', (_, trouble, spoil) => {
	const deck = studiedDeck();
	spoil();
	const {stderr, stdout} = flashcards(['stats', deck, '--json']);
	expect(stderr).toContain(trouble);
	expect(stderr).toContain('Brought back 3 answers from the backup.');
	expect(JSON.parse(stdout).reviews).toBe(3);
	expect(flashcards([deck], {input: 'x\n'}).stderr).toBe('');
	expect(answersInBackup()).toBe(4);
});

test('the damaged file is kept as it was', () => {
	const deck = studiedDeck();
	spoilHeader();
	const spoilt = readFileSync(database());
	statsOf(deck);
	expect(readFileSync(inHome(setAside()[0], 'progress.db')).equals(spoilt)).toBe(true);
});

test('damage that is met in mid-game loses neither the old answers nor the new', () => {
	const deck = studiedDeck();
	spoilPageOf('sqlite_autoindex_events_1');
	expect(flashcards([deck], {input: 'x\nx\n'}).stderr).toContain('was damaged');
	expect(statsOf(deck).reviews).toBe(5);
});

// Windows can't set a file aside that the import has open, and mends it at the next start.
test.skipIf(process.platform === 'win32')(
	'damage that an import meets in adding its history loses nothing, and is told',
	() => {
		const deck = studiedDeck();
		spoilPageOf('histories');
		const folder = scratch();
		const file = ankiPackage([{fields: ['Which nerv?', 'The phrenic'], cards: [{log: [{daysAgo: 3, ease: 3}]}]}]);
		const {stdout, stderr} = flashcards(['import', file, '--into', folder]);
		expect(stdout).toContain('1 card and 1 review');
		expect(stderr).toContain('was damaged');
		// Its last steps went to the new file, which alone can follow this edit.
		const imported = join(folder, 'Default.md');
		writeFileSync(imported, readFileSync(imported, 'utf8').replace('nerv', 'nerve'));
		expect(statsOf(folder).reviews).toBe(1);
		expect(statsOf(deck).reviews).toBe(3);
	},
);

test('an older copy of the database gets what it lacks', () => {
	const deck = studiedDeck();
	const older = readFileSync(database());
	flashcards([deck], {input: 'x\nx\n'});
	writeFileSync(database(), older);
	expect(flashcards(['stats', deck]).stderr).toContain('older than its backup. Brought back 2 answers');
	expect(statsOf(deck).reviews).toBe(5);
});

test.each([1, 2])('a damaged version %i database with no backup gives up its answers', version => {
	cpSync(projectFile(`test/fixtures/version-${version}/progress.db`), database());
	spoilHeader();
	const {stderr, stdout} = flashcards(['stats', projectFile('test/fixtures/version-1/deck.csv'), '--json']);
	expect(stderr).toMatch(/answers from that file\. There was no whole backup/);
	expect(JSON.parse(stdout)).toMatchObject({reviews: 6, suspended: 1});
});

test('the sync folder fills in where there is nothing else', () => {
	const deck = studiedDeck();
	flashcards(['sync', scratch()]);
	rmSync(backup());
	writeFileSync(database(), '');
	expect(flashcards(['stats', deck]).stderr).toContain('3 answers from the sync folder');
});

test('an emptied database is no new learner, even when nothing can be brought back', () => {
	writeFileSync(database(), '');
	expect(flashcards(['stats', scratchFile('d.csv', sums(1))]).stderr).toContain('was empty. No answers were found');
});

test('history still follows an edit that was made before a recovery', () => {
	const deck = studiedDeck(1);
	writeFileSync(deck, '1 + 1?,two,Sums\n');
	spoilPageOf('states');
	expect(statsOf(deck).reviews).toBe(1);
});

test('a recovery that is killed goes on at the next start', () => {
	const deck = studiedDeck();
	rmSync(backup());
	spoilHeader();
	const killer = `const fs = require('fs'), {openSync} = fs;
		fs.openSync = (path, ...rest) => /recovering/.test(path) ? process.kill(process.pid, 'SIGKILL') : openSync(path, ...rest);`;
	const env = {NODE_OPTIONS: `--require ${JSON.stringify(scratchFile('kill.cjs', killer))}`};
	expect(flashcards(['stats', deck], {env}).signal).toBe('SIGKILL');
	expect(statsOf(deck).reviews).toBe(3);
});

test('a recovery in the background is told by the next command, on the full screen too', async () => {
	const deck = studiedDeck();
	writeFileSync(database(), '');
	flashcards(['fit'], {env: {FLASHCARDS_UNWATCHED: '1'}});
	const app = launch([deck]);
	await app.shows(/Card 1[\s\S]*progress\.db was empty\. Brought back 3 answers/);
	expect(app.isFullScreen).toBe(true);
});

test.skipIf(process.platform === 'win32')('a game whose database is removed under it keeps every answer', async () => {
	const deck = studiedDeck();
	const game = startFlashcards([deck]);
	game.child.stdin.write('x\n');
	await vi.waitUntil(() => game.stdout.includes('Incorrect'), 60_000);
	for (const ending of ['', '-wal', '-shm']) rmSync(database() + ending);
	game.child.stdin.end('x\n');
	await game.ended;
	expect(statsOf(deck).reviews).toBe(5);
});

test.skipIf(process.platform === 'win32').each([
	['SIGINT', 'at once'],
	['SIGKILL', 'by the next command'],
])('the answers of a game that is ended by %s are backed up %s', async signal => {
	const deck = scratchFile('d.csv', sums(3));
	const game = startFlashcards([deck]);
	game.child.stdin.write('x\n');
	await vi.waitUntil(() => game.stdout.includes('Incorrect'), 60_000);
	game.child.kill(signal);
	await game.ended;
	if (signal === 'SIGKILL') statsOf(deck);
	expect(answersInBackup()).toBe(1);
});

test('a backup that is torn or lost is made whole again, and holds each answer once', () => {
	const deck = studiedDeck();
	appendFileSync(backup(), '{"id":"torn');
	flashcards([deck], {input: 'x\n'});
	expect(answersInBackup()).toBe(4);
	rmSync(backup());
	expect(flashcards(['stats', deck]).stderr).toBe('');
	expect(answersInBackup()).toBe(4);
	expect(readdirSync(inHome())).toEqual(['backup.jsonl', 'progress.db']);
});

test('a long log gets its first backup in the background', async () => {
	const log = new EventLog(openDatabase(database()));
	const card = n => cardIdOf({question: String(n % 500), answer: ''});
	log.restore(
		Array.from({length: 12_000}, (_, n) => eventAt({kind: 'answer', card: card(n), mode: 'round', correct: true}, n)),
	);
	log.database.close();
	studiedDeck(1);
	expect(existsSync(backup())).toBe(true);
	await vi.waitUntil(() => isBackupWhole(backup()), 60_000);
	expect(answersInBackup()).toBe(12_001);
});
