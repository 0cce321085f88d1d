// Another editor has the deck open too.

import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {EventLog} from '../../source/progress/log/event-log.js';
import {renderApp} from '../support/app.js';
import {statsAt} from '../support/profile.js';

const deck = 'Q: dog\nA: pero\n\nQ: cat\nA: gato\n';

function play() {
	const app = renderApp({'d.md': deck}, {game: {}});
	const path = join(app.folder, 'd.md');
	const text = () => readFileSync(path, 'utf8');
	return {app, text, change: (from, to) => writeFileSync(path, text().replace(from, to))};
}

/** From the first question to its form, with a new answer typed. */
const retype = ['pero', 'enter', 'e', 'tab', 'ctrl+u', 'perro'];

test('z takes back its own change, and leaves what was added since', () => {
	const {app, text, change} = play();
	app.press(...retype, 'enter');
	change('A: perro\n', 'A: perro\nNote: Roll the r\n');
	app.press('z');
	expect(text()).toBe(deck.replace('pero\n', 'pero\nNote: Roll the r\n'));
});

test('z refuses when its field has been changed again', () => {
	const {app, text, change} = play();
	app.press(...retype, 'enter');
	change('perro', 'el perro');
	expect(app.press('z').screen).toContain('The answer has been changed in its file since');
	expect(text()).toContain('A: el perro');
});

test('the form saves when only another card has changed', () => {
	const {app, text, change} = play();
	app.press(...retype);
	change(/^/, 'Q: bird\nA: ave\n\n');
	app.press('enter');
	expect(text()).toBe(`Q: bird\nA: ave\n\n${deck.replace('pero', 'perro')}`);
});

test('when its own card has changed it shows both, and keeps the typing until one is chosen', () => {
	const {app, text, change} = play();
	app.press(...retype);
	change('A: pero\n', 'A: can\nNote: Poetic\n');
	expect(app.press('enter').screen).toMatch(/Answer.*Yours +perro.*In file +can.*Note.*In file +Poetic/s);
	expect(text()).toContain('A: can');
	expect(app.press('escape').screen).toMatch(/Answer +perro/);
	app.press('enter', 'y');
	expect(text()).toContain('A: perro\nNote: Poetic\n');
});

test('discarding leaves the file as it is, and the game follows it', () => {
	const {app, text, change} = play();
	app.press(...retype);
	change('pero', 'el can');
	expect(app.press('enter', 'd').screen).toContain('el can');
	expect(text()).toBe(deck.replace('pero', 'el can'));
});

test('a card that was removed meanwhile can be added again', () => {
	const {app, text, change} = play();
	app.press(...retype);
	change('Q: dog\nA: pero\n\n', '');
	expect(app.press('enter').screen).toContain('no longer in its file');
	app.press('y');
	expect(text()).toContain('Q: dog\nA: perro');
});

test('what was typed is still there after a look in the editor', () => {
	expect(play().app.press(...retype, 'ctrl+o').screen).toMatch(/Answer +perro/);
});

test('a guess at a card that has gone goes with it', () => {
	const {app, change} = play();
	app.press('pero');
	change('Q: dog\nA: pero\n\n', '');
	expect(app.press('enter').screen).toMatch(/cat.*type your answer.*does not count/s);
});

test('an edit on a full data disk gets its history once there is room', () => {
	const {app} = play();
	app.press('pero', 'enter', 'e', 'ctrl+u', 'horse', 'tab', 'ctrl+u', 'caballo');
	const append = vi.spyOn(EventLog.prototype, 'append').mockImplementation(() => {
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	});
	expect(app.press('enter').screen).toContain('Not saving');
	expect(app.profile.progress.study(app.catalogue.openAll()[0].cards)[0].state.lastAnswerDay).toBeDefined();
	append.mockRestore();
	app.press('enter', 'gato', 'enter');
	expect(statsAt(app.profile, app.folder).reviews).toBe(2);
});

test('what was ticked for a question that is withdrawn does not answer the next', () => {
	const mammals = 'Q: Mammals?\n- [x] Whale\n- [ ] Shark\n- [x] Bat\n\n';
	const birds = 'Q: Birds?\n- [x] Robin\n- [ ] Newt\n- [x] Penguin\n';
	const app = renderApp({'d.md': mammals + birds}, {game: {}}).press('1');
	writeFileSync(join(app.folder, 'd.md'), birds);
	expect(app.press('enter').screen).toContain('Birds?');
	expect(app.press('enter').screen).not.toContain('Incorrect');
	expect(statsAt(app.profile, app.folder).reviews).toBe(0);
});
