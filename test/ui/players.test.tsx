import {expect, test, vi} from 'vitest';
import {renderApp} from '../support/app.js';
import {sums} from '../support/command.js';

const players = ['Red', 'Blue'];
const play = (game, count = 4, more) => renderApp({'a.csv': sums(count)}, {game, rows: 32, ...more});
const eventsIn = app => app.profile.progress.read(log => log.lastSequence());

/** The right answer to the sum on screen. */
const answerOn = app => String(Number(/(\d+) \+ 1\?/.exec(app.screen)[1]) + 1);
const answerRight = (app, times) => {
	for (let turn = 0; turn < times; turn++) app.press(answerOn(app), 'enter', 'enter');
	return app;
};

test('players take turns, a miss can be stolen unseen, and the ending names the winner', () => {
	const app = play({players});
	expect(app.screen).toMatch(/❯ Red .*✓ 0.* {2}Blue .*Red's turn/s);
	app.press('9', 'enter');
	expect(app.screen).toMatch(/Card 1 of 4.*Blue can steal.*Red said 9/s);
	expect(app.press('up').screen).not.toContain('Answer');
	expect(app.press('2', 'enter').screen).toContain('Blue steals the point');
	expect(app.press('enter').screen).toMatch(/Card 2 of 4.*Blue's turn/s);
	answerRight(app, 3);
	expect(app.screen).toMatch(
		/Blue wins, with 3 points!.*Red {2}1 of 2 right\s+Sums .*50%.*Blue {2}3 of 3 right\s+Sums .*100%/s,
	);
});

test('a card whose answer was seen can’t be stolen', () => {
	expect(play({players}).press(' ', 'n').screen).toMatch(/Card 2 of 4.*Blue's turn/s);
});

test('one more turn than the other player wins nothing', () => {
	expect(answerRight(play({players}, 3), 3).screen).toContain('It is a draw between Red and Blue.');
});

test.each(['round', 'war'])('guests in %s record nothing, whatever they press', mode => {
	const app = play({mode, players, limit: 2});
	const before = eventsIn(app);
	app.press(' ', '-', '=', '*', '3', 'n', 'up', 'o', 'u', '2', 'enter', '-', '=', '*', '<', '+', '1', 'enter');
	answerRight(app, 1);
	expect(app.screen).toContain('Game over!');
	expect(eventsIn(app)).toBe(before);
});

test('in War for two, a battle waits for both answers', () => {
	const app = play({mode: 'war', players, limit: 2}).press('9', 'enter');
	expect(app.screen).toMatch(/26 cards.*26 cards/);
	expect(app.press('enter').screen).toContain("Blue's turn");
	expect(answerRight(app, 1).screen).toMatch(/Blue wins, \d+ cards to \d+!/);
});

test('set-up names the players, refuses too many for the mode, and doesn’t remember them', () => {
	const app = renderApp({'a.csv': sums(4)}).press('enter', 'end', '/', 'a,b,c,d,e', 'enter');
	expect(app.screen).toContain('Name 1 to 4 players');
	app.press('ctrl+u', 'Red, Blue', 'enter', 'enter');
	expect(app.screen).toContain("Red's turn");
	expect(app.press('escape', 'enter', 'enter').screen).toContain('Just you');
});

test('War explains what high means', () => {
	expect(play({mode: 'war'}).screen).toMatch(/% high.*high: the jacks, queens, kings and aces/s);
});

test.each([
	['o', ['0', 'enter', 'o', 'enter'], 'verdict was overturned'],
	['u', ['0', 'enter', 'u', 'ctrl+u'], 'taken again'],
	['a look at the answer', [' ', 'u'], 'taken again'],
	['Space', [' ', ' ', 'enter'], 'revealed, and counted as known'],
])('the Sphinx can’t be won by %s', (_, keys, remark) => {
	const app = play({mode: 'sphinx'}).press(...keys);
	while (!app.screen.includes('Game over!')) answerRight(app, 1);
	expect(app.screen).toMatch(/the game was overturned.*keeps her/s);
	expect(app.screen).toContain(remark);
	expect(app.screen).not.toMatch(/You win|longest run/);
});

test('nor can War', () => {
	const honest = answerRight(play({mode: 'war', limit: 6}), 6);
	expect(honest.screen).toContain('You win');
	const app = answerRight(play({mode: 'war', limit: 6}).press('0', 'enter', 'o', 'enter'), 5);
	expect(app.screen).toMatch(/Game over!.*overturned, so it is no/s);
});

test('after the gates the player may go on, and the longest run is remembered', () => {
	const app = answerRight(play({mode: 'sphinx'}, 8), 3);
	expect(app.screen).toMatch(/You win!.*c goes on for a run/s);
	answerRight(app.press('c'), 2).press('0', 'enter', 'enter');
	expect(app.screen).toMatch(/A run of 5!.*Your longest run so far!/s);
	expect(answerRight(app.press('p'), 3).screen).toContain('Your longest run is 5.');
});

test('a perfect score is celebrated, unless it was overturned', () => {
	expect(answerRight(play({}, 2), 2).screen).toContain('Perfect score!');
	const app = answerRight(play({}, 2).press('0', 'enter', 'o', 'enter'), 1);
	expect(app.screen).toMatch(/100%.*1 verdict was overturned/s);
	expect(app.screen).not.toContain('Perfect');
});

test('a game ends as it stands when its time is up, and can’t be continued', async () => {
	const app = answerRight(play({time: 90_000, players}), 1);
	expect(app.screen).toMatch(/1:[23]\d left/);
	vi.useFakeTimers({toFake: ['Date'], now: Date.now() + 90_000});
	await expect.poll(() => app.screen, {timeout: 20_000}).toMatch(/Time is up!.*Red wins.*3 cards are left/s);
	expect(app.footer).not.toContain('continue');
});
