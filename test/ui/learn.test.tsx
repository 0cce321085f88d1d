import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, test} from 'vitest';
import {soundsOf} from '../../source/media/sounds.js';
import {isFlipCard} from '../../source/model/asking.js';
import {renderApp} from '../support/app.js';
import {sums} from '../support/command.js';
import {pasted} from '../support/keys.js';
import {picture} from '../support/media.js';
import {decksAt, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch, scratchFile} from '../support/scratch.js';

const spanish = '# language: es\nthe dog,el perro\nthe cat,el gato\nthe house,la casa\n';
const japanese = 'word,reading,meaning\n山,やま,mountain\n水,みず,water\n川,かわ,river\n';

test('n teaches the next cards, shows each one’s step, and says what was learnt', () => {
	const app = renderApp({'a.csv': 'question,answer,note\ndog,perro,masculine\ncat,gato,\n'}).press('n');
	expect(app.screen).toMatch(/0 of 2 learnt\n ··· ··· .* new ╮.*dog.*Answer +perro.*Note +masculine/s);
	expect(app.press('k', 'k').screen).toMatch(/▆▆▆ ▆▆▆ .*✓ 0.*once more ╮/s);
	expect(app.footer).not.toContain('hint');
	expect(app.press('perro', 'enter').screen).toMatch(/1 of 2 learnt\n ███ ▆▆▆.*Learnt · next review in 2 days/s);
	expect(app.press(' ', 'gato', 'enter', ' ').screen).toMatch(/Lesson done.*✓ dog → perro.*✓ cat → gato/s);
});

test('Space alone reviews typed cards and flip cards, and rates them Good', () => {
	const app = renderApp({'a.csv': `${sums(2)}why,${'because '.repeat(9)}\n`}).press('r');
	expect(app.press(' ').screen).toMatch(/1 \+ 1\?.*Answer +2.*Did you know it/s);
	expect(app.press(' ').screen).toMatch(/Card 2 of 3.*Good · next review/s);
	expect(app.press(' ', ' ', ' ', ' ', ' ').screen).toContain('3 correct guesses out of 3');
});

test('Space, 3, Enter in one go rates the card, and answers nothing', () => {
	const app = renderApp({'a.csv': sums(3)}, {game: {mode: 'round'}}).press(' 3\r');
	expect(app.screen).toMatch(/Card 2 of 3.*✓ 1 +✗ 0/s);
	expect(app.press('escape', ' ', '1').screen).toMatch(/Card 3 of 3.*✓ 1 +✗ 1/s);
});

test('a space after the first letter is text', () => {
	expect(renderApp({'a.csv': spanish}, {game: {}}).press('el perro', 'enter').screen).toContain('Correct');
});

test.each(['o', 'u', '1', '-', '<'])('%s, typed before the verdict was seen, changes nothing', key => {
	const app = renderApp({'a.csv': sums(3)}).press('r', `2\r${key}`);
	expect(app.screen).toMatch(/✓ 1 +✗ 0.*Good · next review.*Nothing is to be typed/s);
	expect(statsAt(app.profile, app.folder)).toMatchObject({new: 2, suspended: 0, reviews: 1});
});

test.each(['oslo', 'uppsala'])('%s, typed on a verdict that is in view, changes nothing', word => {
	const app = renderApp({'a.csv': sums(3)}).press('r', '2\r', word);
	expect(app.screen).toMatch(/✓ 1 +✗ 0.*Good · next review.*Nothing is to be typed/s);
});

test('o counts when the key after it is no letter', () => {
	const app = renderApp({'a.csv': sums(3)}).press('r', '2\r', 'o\r');
	expect(app.screen).toMatch(/✓ 0 +✗ 1.*Card 2|Card 2.*✓ 0 +✗ 1/s);
});

test('a review’s goal does not grow with its misses', () => {
	const app = renderApp({'a.csv': sums(2)}).press('r', 'x', 'enter', 'enter', '3', 'enter', 'enter');
	expect(app.screen).toMatch(/Card 1 of 2.* again ╮/s);
});

test('due cards don’t come in the order of their file', () => {
	const folder = scratch({'a.csv': sums(20)});
	const profile = openProfile();
	const written = playThrough(startGame(profile, folder));
	skipDays(9);
	const asked = playThrough(startGame(profile, folder));
	expect(asked.toSorted()).toEqual(written.toSorted());
	expect(
		asked.filter((question, index) => written[written.indexOf(question) + 1] === asked[index + 1]).length,
	).toBeLessThan(6);
});

test.each([[[' ']], [['x', 'enter']]])('after %j the ratings stay in view under a long note', keys => {
	const app = renderApp({'a.md': `Q: q\nA: a\nNote: ${'A long note. '.repeat(200)}\n`}).press('r', ...keys);
	expect(app.screen).toMatch(/more lines.*1 Again.*4 Easy/s);
});

const explanation =
	'Q: Why is the sky blue?\nA: Air molecules scatter short wavelengths of sunlight more than long ones.\n';

test.each([80, 160])(
	'at %i columns, what was written in several lines stays beside the answer, with no verdict',
	columns => {
		const app = renderApp({'a.md': explanation}, {game: {}, columns});
		app.press('Blue light', 'ctrl+n', 'is scattered by air', 'enter');
		expect(app.screen).toMatch(/Air molecules.*is scattered by air/s);
		expect(app.screen).toMatch(columns === 80 ? /You wrote +Blue light/ : /Answer +You wrote/);
		expect(app.screen).not.toMatch(/Incorrect|\^/);
	},
);

test.each([
	['\n- the frontal lobe\n- the parietal lobe\n- the temporal lobe'],
	[' the frontal lobe, the parietal lobe and the temporal lobe'],
])('the list %j is given item by item, and those that were named get a tick', list => {
	const app = renderApp({'a.md': `Q: Parts of the brain?\nA:${list}\n`}, {game: {}});
	expect(app.press('tab').screen).toContain('1. the frontal lobe');
	expect(app.screen).not.toContain('parietal');
	expect(app.press('tab').screen).toContain('2. the parietal lobe');
	app.press('temporal lobes', 'enter');
	expect(app.screen.match(/✓ \d\. .*\w/g)).toEqual(['✓ 3. the temporal lobe']);
});

const sentence = 'Hay muchas personas que viven en esta ciudad tan grande';
const sentences = `${spanish}There are many people who live in this very big city,${sentence}\n`;

test.each([
	[sentence.replace('personas', 'persona'), 'personas'],
	[sentence.replace(' esta', ''), 'esta'],
])('"%s" is graded word by word, and %s is pointed at', (guess, word) => {
	const app = renderApp({'a.csv': sentences}).press('b', '/people', 'enter', 'p', 'enter', guess, 'enter');
	if (app.screen.includes('try once more')) app.press('enter');
	const lines = app.screen.split('\n');
	const at = lines.findIndex(line => line.includes('Answer '));
	expect(lines[at + 1].trimEnd()).toBe(' '.repeat(lines[at].indexOf(word)) + '^'.repeat(word.length));
});

test('a long answer is typed only if it is in the language being learnt', () => {
	const flips = text => decksAt(openProfile(), scratch({'a.csv': text}))[0].cards.filter(isFlipCard).length;
	expect(flips(sentences)).toBe(0);
	expect(flips(`# reverse: true\n${sentences}`)).toBe(1);
	expect(
		flips(
			`# language: es\n¿Por qué hay tanto ruido en la calle?,${sentence}\n¿Qué comen los pájaros?,semillas\n¿Dónde vives?,en España\n`,
		),
	).toBe(1);
});

test('by ear, the word is heard and not shown, and its meaning comes with the verdict', () => {
	const app = renderApp({'a.csv': spanish}).press(
		'enter',
		'down',
		'down',
		'down',
		'right',
		'down',
		'right',
		'right',
		'right',
	);
	expect(app.screen).toContain('Listening');
	expect(app.press('enter').screen).toMatch(/♪.*type what you hear/s);
	expect(app.screen).not.toMatch(/perro|dog/);
	expect(app.press('el perro', 'enter').screen).toMatch(/Correct.*Meaning +the dog/s);
});

test('a word that is learnt by ear is on the schedule of its card, which a round by ear leaves alone', () => {
	const folder = scratch({'a.csv': spanish});
	const profile = openProfile();
	playThrough(startGame(profile, folder, {mode: 'learn', asks: 'listening'}));
	skipDays(3);
	playThrough(startGame(profile, folder, {mode: 'round', asks: 'listening'}));
	expect(statsAt(profile, folder)).toMatchObject({new: 0, due: 3});
});

test('Japanese is spoken from its reading, and a word can be asked for that', () => {
	const folder = scratch({'a.csv': `# speak: true\n${japanese}`});
	const firstIn = options => startGame(openProfile(), folder, {mode: 'round', ...options}).step.prompt.card;
	const kana = [{kind: 'speech', language: 'ja', text: 'やま'}];
	expect(soundsOf(firstIn({}), 'question')).toEqual(kana);
	expect(soundsOf(firstIn({asks: 'listening'}), 'question')).toEqual(kana);
	expect(soundsOf(firstIn({asks: 'reading'}), 'question')).toEqual([]);
	const app = renderApp({'a.csv': japanese}, {game: {asks: 'reading'}});
	expect(app.screen).toContain('山');
	expect(app.press('yama', 'enter').screen).toMatch(/Correct.*Meaning +mountain/s);
});

test('a voice says the first form of a word, without its asides', () => {
	const folder = scratch({'a.csv': '# language: en, fr\nactor,acteur/actrice (nom)\n'});
	const {card} = startGame(openProfile(), folder, {asks: 'listening'}).step.prompt;
	expect(soundsOf(card, 'question')).toEqual([{kind: 'speech', language: 'fr', text: 'acteur'}]);
});

test('a deck with no foreign words says that there is nothing to listen to', () => {
	expect(() => startGame(openProfile(), scratch({'a.csv': sums(4)}), {asks: 'listening'})).toThrow(
		'a word to listen to',
	);
});

test('Korean is typed on a US keyboard', () => {
	const app = renderApp({'a.csv': 'water,물(水)\nfire,불\n'}, {game: {}});
	expect(app.press('mul').screen).toContain('물');
	expect(app.press('enter').screen).toContain('Correct');
});

test('a short question is centred, and a long one is not', () => {
	const marginOf = question => /│( +)\w/.exec(renderApp({'a.csv': `${question},b\n`}, {game: {}}).screen)[1].length;
	expect(marginOf('dog')).toBeGreaterThan(25);
	expect(marginOf('dog '.repeat(30))).toBe(2);
});

test.each([
	['pasted', pasted],
	['quoted', path => `'${path}' `],
	['escaped', path => (process.platform === 'win32' ? `"${path}"` : path.replaceAll(' ', '\\ '))],
	['a URL', path => pasted(pathToFileURL(path).href)],
])('a picture whose path is %s is copied beside the deck, and replaces no other', async (_, dropped) => {
	const bytes = await picture();
	const app = renderApp({'a.csv': 'x,y\n', 'a.media/my-dog.png': 'another'});
	app.press('a', dropped(scratchFile('my dog.png', bytes)), 'tab', 'perro', 'enter');
	expect(readFileSync(join(app.folder, 'a.csv'), 'utf8')).toContain('[image: my-dog-2.png],perro');
	expect(readFileSync(join(app.folder, 'a.media/my-dog-2.png'))).toEqual(bytes);
	expect(readFileSync(join(app.folder, 'a.media/my-dog.png'), 'utf8')).toBe('another');
});

test('a file that is no picture is not copied', () => {
	const app = renderApp({'a.csv': 'x,y\n'}).press('a', pasted(scratchFile('a.png', 'a diary')));
	expect(app.screen).toContain('is no picture');
	expect(existsSync(join(app.folder, 'a.media'))).toBe(false);
});

test.each([
	['a.csv', '', 'It is the [...],left atrium'],
	['a.md', '', 'It is the [left atrium]'],
	['a.md', '{{c1::Now}}: ', 'It is the {{c2::left atrium}}'],
])('in %s after %j, a word joins the gap before it', (name, start, written) => {
	const app = renderApp({[name]: name === 'a.md' ? 'Q: x\nA: y\n' : 'x,y\n'});
	app.press('a', `${start}It is the left`, 'ctrl+g', ' atrium', 'ctrl+g', 'enter');
	expect(readFileSync(join(app.folder, name), 'utf8')).toContain(written);
});

test('tags stay from one card to the next', () => {
	const app = renderApp({'a.md': 'Q: x\nA: y\n'}).press('a', 'one', 'tab', '1', 'up', 'up', 'week1', 'enter');
	app.press('two', 'tab', '2', 'enter');
	expect(readFileSync(join(app.folder, 'a.md'), 'utf8').match(/week1/g)).toHaveLength(2);
});
