import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cardIdOf} from '../../source/model/card-id.js';
import {openDatabase} from '../../source/progress/log/database.js';
import {EventLog} from '../../source/progress/log/event-log.js';
import {eventAt} from '../../source/progress/log/events.js';
import {Progress} from '../../source/progress/progress.js';
import {defaultScheduler} from '../../source/schedule/fsrs.js';
import {Database} from '../../source/support/sqlite.js';
import {projectFile, sums} from '../support/command.js';
import {openProfile, playThrough, startGame, statsAt} from '../support/profile.js';
import {scratchFile} from '../support/scratch.js';

const databasePath = () => join(process.env.FLASHCARDS_HOME, 'progress.db');

function tamper(sql) {
	const database = new Database(databasePath());
	database.exec(sql);
	database.close();
}

test.each([
	'DELETE FROM states; DELETE FROM histories',
	'DELETE FROM histories',
	'DROP TABLE states',
	'DELETE FROM states WHERE card = (SELECT min(card) FROM states)',
	`UPDATE states_stamp SET json = '{"of":"an older fold"}'; UPDATE states SET stability = NULL`,
	'DELETE FROM decks; DELETE FROM deck_cards; DELETE FROM tags',
])('nothing is lost by %s', sql => {
	const deck = scratchFile('d.csv', sums(3));
	const profile = openProfile();
	playThrough(startGame(profile, deck));
	const before = statsAt(profile, deck);
	profile.progress.close();
	tamper(sql);
	expect(statsAt(openProfile(), deck)).toEqual({...before, new: 0, reviews: 3});
});

test('an event that the version before only passed on counts after the upgrade', () => {
	const deck = projectFile('test/fixtures/version-1/deck.csv');
	cpSync(projectFile('test/fixtures/version-1/progress.db'), databasePath());
	const card = cardIdOf({question: 'later', answer: 'kind'});
	const event = eventAt({kind: 'suspend', card}, 1);
	tamper(`INSERT INTO events (id, card, json) VALUES ('x', '${card}', '${JSON.stringify(event)}');
		INSERT INTO cards VALUES ('${card}', NULL, NULL, '{}')`);
	const profile = openProfile();
	expect(statsAt(profile, scratchFile('d.csv', 'later,kind')).suspended).toBe(1);
	expect(statsAt(profile, deck).reviews).toBe(6);
});

function answerMany(count) {
	const cards = Array.from({length: count}, (_, index) => cardIdOf({question: `${index}`, answer: ''}));
	const progress = new Progress(process.env.FLASHCARDS_HOME);
	progress.require(log =>
		log.append(cards.map(card => eventAt({kind: 'answer', card, mode: 'review', correct: true, rating: 3}, 1))),
	);
	progress.close();
	return cards;
}

test('other parameters make the cache again, and until then the old rows serve', () => {
	const cards = answerMany(1);
	const log = new EventLog(openDatabase(databasePath()));
	const stability = () => log.statesOf(cards)[0].schedule.stability;
	const weights = defaultScheduler.parameters.with(2, 7);
	log.append([eventAt({kind: 'parameters', weights, reviews: 1, before: 1, after: 1}, 2)]);
	log.states.bringUpToDate(() => {}, true);
	expect(stability()).toEqual(defaultScheduler.parameters[2]);
	expect(log.states.isCurrent).toBe(false);
	log.states.bringUpToDate(() => {});
	expect(stability()).toBe(7);
	log.database.close();
});

test('a large rebuild reports its progress, and goes on from where it was interrupted', () => {
	answerMany(3500);
	tamper('DELETE FROM states');
	const shares = [];
	const rebuild = stopsAfter => {
		const log = new EventLog(openDatabase(databasePath()), defaultScheduler);
		try {
			log.states.bringUpToDate(share => {
				if (shares.push(share) === stopsAfter) throw new Error('interrupted');
			});
			return log.database.value('SELECT count(*) FROM states');
		} finally {
			log.database.close();
		}
	};
	expect(() => rebuild(2)).toThrow('interrupted');
	expect(rebuild()).toBe(3500);
	expect(shares.map(share => Math.round(share * 3.5))).toEqual([1, 2, 3]);
});

test.each([
	['code', log => log.nothing(), 'not a function'],
	['SQL', log => log.database.all('SELECT colour FROM events'), 'no such column'],
	['JSON', () => JSON.parse('{'), 'JSON'],
])('a fault in our own %s is not blamed on the disk', (_, query, message) => {
	const {progress} = openProfile();
	expect(() => progress.read(query)).toThrow(message);
	expect(progress.failure).toBeUndefined();
});

// On Windows that takes another start, as scripts/check-windows.js shows.
test.skipIf(process.platform === 'win32')('a database that lacks its log is damaged', () => {
	answerMany(1);
	tamper('DROP TABLE events');
	expect(openProfile().progress.recovery).toContain('damaged');
});
