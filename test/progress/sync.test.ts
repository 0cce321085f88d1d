import {readdirSync, readFileSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {sync} from '../../source/progress/sync/sync.js';
import {sums} from '../support/command.js';
import {openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

const machine = () => openProfile(scratch());
const syncOf = (profile, folder) => profile.progress.require(log => sync(log, folder));

/** A sync folder with one file of three answers and a game. */
function published() {
	const deck = scratchFile('d.csv', sums(3));
	const folder = scratch();
	const author = machine();
	playThrough(startGame(author, deck));
	syncOf(author, folder);
	const file = join(folder, readdirSync(folder)[0]);
	return {deck, folder, author, file, text: readFileSync(file, 'utf8')};
}

test('two machines end up alike, and then write nothing more', () => {
	const {deck, folder, author, file, text} = published();
	const other = machine();
	playThrough(startGame(other, deck, {mode: 'round', limit: 2}));
	expect(syncOf(other, folder)).toEqual({received: 3, sent: 2, problems: []});
	expect(syncOf(author, folder)).toEqual({received: 2, sent: 0, problems: []});
	expect(syncOf(other, folder)).toEqual({received: 0, sent: 0, problems: []});
	expect(statsAt(other, deck)).toEqual({...statsAt(author, deck), reviews: 5});
	expect(readdirSync(folder).length).toBe(2);
	expect(readFileSync(file, 'utf8')).toEqual(text);
});

test('a half-copied file waits for next time, wherever it was cut', () => {
	const {folder, file, text} = published();
	const other = machine();
	for (const length of [0, 10, text.indexOf('\n') + 1, text.length >> 1, text.lastIndexOf('{'), text.length - 3]) {
		writeFileSync(file, text.slice(0, length));
		expect(syncOf(other, folder)).toEqual({received: 0, sent: 0, problems: [expect.stringContaining('waits')]});
	}
	writeFileSync(file, text.replaceAll('\n', '\r\n'));
	expect(syncOf(other, folder)).toEqual({received: 3, sent: 0, problems: []});
});

test('a damaged line is reported and the rest taken', () => {
	const {folder, file, text} = published();
	const lines = text.split('\n');
	writeFileSync(file, lines.with(1, 'garbage').with(2, lines[2].replace('"rating":3', '"rating":9')).join('\n'));
	expect(syncOf(machine(), folder)).toMatchObject({
		received: 1,
		problems: [expect.stringMatching(/:2: .*not JSON/), expect.stringMatching(/:3: .*"rating"/)],
	});
});

test('what the folder has lost is written again', () => {
	const {folder, author, file} = published();
	rmSync(file);
	expect(syncOf(author, folder).sent).toBe(3);
});

test('an unknown kind of event is passed on whole, and a newer file is left', () => {
	const event = '{"id":"x","at":1,"day":"2025-01-01","kind":"dream","colour":{"of":"blue"}}';
	const file = version => `{"format":"flashcards-sync","version":${version},"events":1}\n${event}\n{"end":true}\n`;
	const relay = machine();
	const onward = scratch();
	expect(syncOf(relay, scratch({'flashcards-a.jsonl': file(2)}))).toMatchObject({
		received: 0,
		problems: [expect.stringContaining('newer')],
	});
	syncOf(relay, scratch({'flashcards-a.jsonl': file(1)}));
	syncOf(relay, onward);
	expect(readFileSync(join(onward, readdirSync(onward)[0]), 'utf8')).toBe(file(1));
});

test('a file holds only the events that the folder lacked', () => {
	const {deck, folder, file} = published();
	const other = machine();
	playThrough(startGame(other, deck, {mode: 'round', limit: 1}));
	syncOf(other, folder);
	const written = readdirSync(folder).find(name => join(folder, name) !== file);
	expect(readFileSync(join(folder, written), 'utf8').match(/"kind"/g)).toHaveLength(1);
});

test.each([
	['a kind that is no text', '{"id":"x","at":1,"day":"2025-01-01","kind":{"toString":1}}'],
	['a header whose count is no number', '{"format":"flashcards-sync","events":{"toString":1,"valueOf":1}}'],
	['endless nesting', `{"id":"x","at":1,"day":"2025-01-01","kind":"k","a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
	['a time that nothing could follow', '{"id":"x","at":1e300,"day":"2025-01-01","kind":"k"}'],
])('a line with %s does not stop the sync', (_, line) => {
	const {folder, file, text} = published();
	writeFileSync(file, text.split('\n').toSpliced(2, 0, line).join('\n'));
	expect(syncOf(machine(), folder).received).toBe(3);
});

test.each(['{"end":tr\n', '{"end":tr', '{"emd":true}\n', '\0\0\0'])(
	'a file with a lost line and the last line %j is reported once, and the rest taken',
	last => {
		const {folder, file, text} = published();
		const other = machine();
		writeFileSync(file, text.split('\n').toSpliced(2, 1).with(3, last).slice(0, 4).join('\n'));
		expect(syncOf(other, folder)).toMatchObject({
			received: 2,
			problems: [expect.stringContaining(':4: damaged'), expect.stringContaining('1 of its 3 events')],
		});
		expect(syncOf(other, folder).problems).toEqual([]);
	},
);

test('a file that has been half there for a day is taken as it is', () => {
	const {folder, file, text} = published();
	writeFileSync(file, text.slice(0, -30));
	utimesSync(file, 1, 1);
	expect(syncOf(machine(), folder).received).toBe(2);
});
