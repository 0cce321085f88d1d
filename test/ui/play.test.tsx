import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {renderApp} from '../support/app.js';
import {sums} from '../support/command.js';
import {pasted} from '../support/keys.js';
import {picture} from '../support/media.js';
import {openProfile, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const capitals = 'Australia?,Canberra,Oceania\nPeru?,Lima,Americas\nChad?,Ndjamena,Africa\n';
const play = (deck = capitals, game = {}, options = {}) => renderApp({'d.csv': deck}, {game, ...options});

test('a slip counts as right, and its letter is pointed at', () => {
	const {screen} = play().press('Canbera', 'enter');
	expect(screen).toMatch(/✓ 1 {2}✗ 0 {2}100%/);
	expect(screen).toContain('Correct! Mind the spelling.');
	const [answer, marks] = screen
		.slice(screen.lastIndexOf('\n', screen.indexOf('Answer')))
		.split('\n')
		.slice(1);
	expect(answer[marks.indexOf('^')]).toBe('r');
});

test('a miss shows the answer, and which card the guess would have fitted', () => {
	expect(play().press('Lima', 'enter').screen).toMatch(
		/✗ Incorrect\.[\s\S]*Answer +Canberra\s+Mixed up +That answers: Peru\?/,
	);
});

test('while typing, shortcuts are text and help is on F1', () => {
	const app = play().press('q?1 uo');
	expect(app.screen).toContain('❯ q?1 uo');
	expect(app.press('f1').screen).toContain('Show a hint');
	expect(app.press('escape').screen).toContain('❯ q?1 uo');
});

test('typing and pasting land at the caret', () => {
	expect(play().press('Cara', 'left', 'left', 'n', pasted('be\x07r\n'), 'end', '!').screen).toContain('❯ Canberra!');
});

test('a blank needs a second Enter', () => {
	const app = play().press('enter');
	expect(app.screen).toMatch(/✗ 0[\s\S]*again if you don’t know/);
	expect(app.press('enter').screen).toContain('✗ 1');
});

test('a verdict can be overturned, reopened and undone, and the score follows', () => {
	const app = play().press('Sydney', 'enter', 'o');
	expect(app.screen).toMatch(/✓ 1 {2}✗ 0[\s\S]*Counted as right/);
	expect(app.press('enter', 'up').screen).toContain('You overturned the verdict');
	expect(app.press('u').screen).toMatch(/Card 1 of 3[\s\S]*✓ 0 {2}✗ 0[\s\S]*❯ Sydney/);
});

test('Esc clears the text, then ends the game, which can be continued', () => {
	const app = play().press('Canberra', 'enter', 'enter', 'Li', 'escape');
	expect(app.screen).toContain('type your answer');
	expect(app.press('escape').screen).toContain('You had 1 correct guess out of 1');
	expect(app.press('c').screen).toContain('Card 2 of 3');
});

test('results break the score down, and retry only the misses', () => {
	const app = play().press('Canberra\r\rQuito\r\rNdjamena\r\r');
	expect(app.screen).toMatch(
		/total score of 67%[\s\S]*Oceania +━+ +100% +1 \/ 1\s+Americas +─+ +0%[\s\S]*Peru\?\s+Lima +you typed Quito/,
	);
	expect(app.press('m').screen).toMatch(/Card 1 of 1[\s\S]*Peru\?/);
	expect(app.press('Lima\r\r', 'p').screen).toContain('Card 1 of 3');
});

test('the footer says what a hint costs, and the cost outlasts a look back', () => {
	const app = play(capitals, {mode: 'review'}).press('Canberra\r\r');
	expect(app.footer).toContain('tab hint (rates Hard)');
	expect(app.press('tab').screen).toContain('L___');
	expect(app.press('up', 'enter', 'Lima', 'enter').screen).toContain('Hard · next review tomorrow');
	expect(app.press('4').screen).toMatch(
		/Easy · next review in (\d+) days\s+1 Again now · 2 Hard 1d · 3 Good 2d · 4 Easy \1d/,
	);
});

test('a long answer is revealed and waits for y or n', () => {
	const app = play(`Why?,${'because '.repeat(8)}\nNext?,1`).press('enter');
	expect(app.press('enter').screen).toMatch(/because because[\s\S]*Did you know it\?/);
	expect(app.press('y').screen).toMatch(/Card 2 of 2[\s\S]*✓ 1/);
});

test('a long question scrolls above its input', () => {
	const app = play(`first ${'filler '.repeat(200)}last?,1`, {}, {columns: 40, rows: 12});
	expect(app.screen).toMatch(/first[\s\S]*more lines[\s\S]*❯/);
	expect(app.press(...Array(30).fill('pagedown')).screen).toMatch(/last\?[\s\S]*❯/);
});

test('multiple choice takes a number or the arrows, and no stray Enter', () => {
	const app = play(capitals, {mode: 'choice'}).press('enter');
	expect(app.press(/(\d) {2}Canberra/.exec(app.screen)[1]).screen).toContain('✓ Correct!');
	app.press('enter');
	const downs = Array(Number(/(\d) {2}Lima/.exec(app.screen)[1])).fill('down');
	expect(app.press(...downs, 'enter').screen).toContain('✓ 2');
});

test('the Sphinx strangles, an overturn opens the gate, and one key tries again', () => {
	const app = play(capitals, {mode: 'sphinx'}).press('x', 'enter');
	expect(app.screen).toContain("You've been strangled by a sphinx!");
	expect(app.press('o').screen).toMatch(/│ ✓ │[\s\S]*Next question/);
	expect(app.press('o', 'enter', 'p').screen).toContain('Card 1 of 3');
});

test('War shows both piles, and moves the cards at stake', () => {
	const app = play(capitals, {mode: 'war', limit: 1});
	expect(app.screen).toMatch(/26 cards.*[♥♦♠♣].*[♥♦♠♣].*26 cards/);
	expect(app.press('x', 'enter').screen).toMatch(/25 cards.*27 cards[\s\S]*The computer wins, 27 cards to 25/);
});

test('review says when a limit holds cards back, and a key goes on', () => {
	const profile = openProfile(scratch({'settings.json': '{"newPerDay": 1}'}));
	const app = play(sums(2), {mode: 'review'}, {profile}).press('2\r\r');
	expect(app.screen).toContain("Today's limits hold back 1 new card.");
	expect(app.press('c', '3\r\r', 'enter', 'r').screen).toMatch(
		/Nothing is due[\s\S]*next review is in 2 days[\s\S]*play a round/,
	);
});

test('editing from a verdict writes the file, regrades the guess and keeps the history', () => {
	const app = play('Australia?,Sydney\nPeru?,Lima\n').press(
		'Canberra',
		'enter',
		'e',
		'ctrl+u',
		'Its capital?',
		'tab',
		'ctrl+u',
		'Canberra',
		'enter',
	);
	expect(readFileSync(join(app.folder, 'd.csv'), 'utf8')).toBe('Its capital?,Canberra\nPeru?,Lima\n');
	expect(app.screen).toMatch(/Its capital\?[\s\S]*✓ Correct!/);
	expect(statsAt(app.profile, app.folder)).toMatchObject({reviews: 1, hardest: []});
});

test('an answer typed one Enter early may save an edit, which one key takes back', () => {
	const app = play('one?,alpha\ntwo?,eta\n').press('alpha\r', 'eta\r');
	expect(app.screen).toContain('z takes it back');
	app.press('z');
	expect(readFileSync(join(app.folder, 'd.csv'), 'utf8')).toBe('one?,alpha\ntwo?,eta\n');
});

test('a gap shows its hint at no cost, and the verdict fills each gap in its place', () => {
	const app = renderApp({'d.md': 'C: {{c1::Lima::city}} is in {{c1::Peru}}.'}, {game: {mode: 'review'}});
	expect(app.screen).toContain('[city] is in [...].');
	expect(app.press('Lima, Peru', 'enter').screen).toMatch(/Lima is in Peru\.[\s\S]*Correct![\s\S]*Good/);
	expect(app.screen).not.toContain('Lima, Peru');
	for (const keys of [['u', 'ctrl+u', 'Lima', 'enter'], ['escape']]) {
		expect(app.press(...keys).screen).toContain('Lima is in Peru.');
		expect(app.screen).not.toContain('Lima, Peru');
	}
});

test('extra fields show with the verdict, and not before', () => {
	const app = play('front,back,Plural\nStadt,city,Städte');
	expect(app.screen).not.toContain('Städte');
	expect(app.press('city', 'enter').screen).toMatch(/Plural +Städte/);
});

test('editing one gap edits its note, and the other gap plays on in its new form', () => {
	const app = renderApp({'d.md': 'C: [Lima] is in [Peru]'}, {game: {}}).press('Lima\r', 'e');
	expect(app.screen).toMatch(/Text +\[Lima\] is in \[Peru\]/);
	expect(app.press(' today', 'enter', 'enter').screen).toContain('Lima is in [...] today');
	expect(statsAt(app.profile, app.folder)).toMatchObject({cards: 2, reviews: 1});
});

test('a flip card that was judged keeps its verdict when its answer is edited', () => {
	const app = play(`Why?,${'because '.repeat(8)}`, {mode: 'review'}).press('roughly so', 'enter', 'y');
	expect(app.press('e', 'tab', '!', 'enter').screen).toMatch(/✓ 1 {2}✗ 0[\s\S]*Good/);
});

test('n on a flip card counts it as wrong', () => {
	const app = play(`Why?,${'because '.repeat(8)}`).press('enter', 'n');
	expect(app.screen).toEqual(expect.stringMatching(/✓ 0 {2}✗ 1/));
	expect(statsAt(app.profile, app.folder).hardest.length).toBe(1);
});

test('the right answer, typed on the verdict, neither overturns it nor edits the card', () => {
	// The letters are one word however slowly this runs.
	vi.spyOn(performance, 'now').mockReturnValue(performance.now());
	const app = play('First programmer?,Ada Lovelace\n').press('x', 'enter', 'ada lovelace');
	expect(app.screen).toMatch(/✗ Incorrect[\s\S]*Nothing is to be typed here/);
	expect(app.press('enter').screen).toContain('0 correct guesses out of 1');
});

test('a low window leaves the rules out, and puts the right answer first', () => {
	const app = play(capitals, {mode: 'review'}, {columns: 40, rows: 12});
	expect(app.screen).not.toContain('A card you miss');
	expect(app.press('x', 'enter').screen).toMatch(/Answer +Canberra[\s\S]*You typed/);
});

test('a picture that fits a low window is whole, and one that is the answer has no hint', async () => {
	const files = {
		'd.md': 'Q: Which?\n![a box](a.png)\nA: red\nWrong: a | b | c\n\nQ: Draw it\nA: ![](a.png)\n',
		'a.png': await picture(),
	};
	const app = renderApp(files, {game: {mode: 'choice'}, columns: 40, rows: 12});
	await vi.waitFor(
		() => expect(app.screen.split('\n').filter(line => line.includes('\u2800'))).toHaveLength(2),
		60_000,
	);
	expect(app.screen).toMatch(/1 {2}\w+ +3 {2}\w+\s+2 {2}\w+ +4 {2}\w+/);
	const review = renderApp(files, {game: {mode: 'review'}, columns: 40, rows: 12}).press('x', 'enter');
	await vi.waitFor(() => expect(review.screen.match(/\u2800+/g)).toHaveLength(2), 20_000);
	const round = renderApp(files, {game: {}}).press('x', 'enter', 'enter');
	expect(round.footer).not.toContain('hint');
	expect(round.press('escape').screen).toMatch(/1 card is left[\s\S]*Which\? ↵ \[a box\]\s/);
});

test("a verdict says when it took another card's answer to the same question", () => {
	expect(play('you,ihr\nyou,du\n').press('du', 'enter').screen).toContain('Another card asks this too');
	expect(play('you,ihr\nyou,du\n').press('ihr', 'enter').screen).not.toContain('Another card');
});

test('a long extra field is folded on the verdict, and x opens it', () => {
	const lecture = Array.from({length: 12}, (_, line) => `Slide ${line}`).join('\n');
	const app = renderApp(
		{'d.md': `Q: Antidote?\nA: protamine\nNote (Source): Ward\nNote (Lecture): ${lecture}\n`},
		{game: {}},
	);
	app.press('protamine', 'enter');
	expect(app.screen).toMatch(/Source +Ward\s+x opens Lecture/);
	expect(app.screen).not.toContain('Slide');
	app.press('x');
	expect(app.screen).toContain('Slide 11');
	app.press('escape');
	expect(app.screen).toContain('Correct!');
});
