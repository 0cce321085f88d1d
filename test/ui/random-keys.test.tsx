import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {seededRandom} from '../../source/model/random.js';
import {renderApp} from '../support/app.js';
import {sums} from '../support/command.js';
import {pasted} from '../support/keys.js';
import {picture} from '../support/media.js';

const files = {
	'sums.csv': `${sums(6)}unread\n`,
	'wide 語.md': `# 日本語 👩‍🚀\nQ: ${'長い質問 '.repeat(80)}\nA: ${'答え\n'.repeat(30)}\nC: [a] \x1b[31m [b]\n\nQ: x\nA: ${'y'.repeat(35)}\nNote: ${'note '.repeat(90)}`,
	'media.md': `---\nexam: 2999-01-01\n---\nQ: ![a box](box.png) $\\frac{1}{2}$\nA:\n| a | b |\n| - | - |\n| \`c\` | ![](box.png) |\n`,
	'box.png': await picture(),
	'quiz.json': JSON.stringify(
		[1, 2, 3].map(n => ({question: `q${n}`, answer: `${n}`, wrong: ['long '.repeat(40), 'b', 'c']})),
	),
};

const keys = [
	...Array(9).fill('enter'),
	...Array(5).fill('escape'),
	...'up up down down left right right tab backspace delete home end pageup pagedown f1 ctrl+u ctrl+n ctrl+o ctrl+p ctrl+r ctrl+g'.split(
		' ',
	),
	...'rrbbts/!!?aeeEdynnkou+-_zmmmxxw=*<#phc1234  語',
	pasted('two\n\tlines'),
];
const sizes = [
	[40, 12],
	[41, 13],
	[60, 19],
	[70, 20],
	[80, 24],
	[120, 40],
	[112, 12],
	[160, 45],
	[30, 8],
];
/** What only a wide screen or a form draws. */
const panes = ['╭ Today', '╭ Preview', 'File   '];
const titles = [
	'Flashcards',
	'Set up',
	'Card 1 of',
	' learnt',
	'Game over',
	' · Test ',
	'Hand in?',
	'Test handed in',
	'Who is playing',
	'Statistics',
	'Cards ·',
	'Card ·',
	'Add cards',
	'Edit card',
	'New deck',
	'Problems',
	'Settings',
	'Columns',
	'Picture',
	'Readiness',
	'Set an exam',
	'Change cards',
	'Help',
	'too small',
];

/** Each run starts from one of these, as chance alone would miss some screens. */
const openings = [
	'',
	'enter',
	'r',
	'n',
	'down down n enter enter',
	'down down n k k k',
	'r escape',
	'down enter enter ctrl+p',
	'down down enter enter',
	'down down down !',
	'down down down c',
	'b',
	'b enter',
	'b e',
	'b m',
	'down down down a',
	'end enter',
	's',
	't',
	'm',
	'm x',
	'm t',
	'm t escape',
	'm t escape h',
	'enter end /',
	'enter end left enter',
	'enter left enter',
	'?',
	'end up enter enter',
].map(opening => opening.split(' ').filter(Boolean));

test('thousands of random keys and resizes: no crash, no frame too large, no deck changed unasked', () => {
	const visited = new Set();
	for (const [seed, opening] of openings.entries()) {
		const random = seededRandom(seed + 100 * Number(process.env.TEST_SEED ?? 0));
		const pick = items => items[Math.floor(random() * items.length)];
		const app = renderApp(files);
		const contents = () =>
			readdirSync(app.folder)
				.filter(name => name !== '.flashcards.json')
				.map(name => readFileSync(join(app.folder, name), 'utf8'))
				.join();
		let [columns, rows] = seed % 2 === 0 ? [160, 45] : [80, 24];
		const noteVisit = () => {
			for (const pane of panes) if (app.screen.includes(pane)) visited.add(pane);
			visited.add(titles.find(title => app.screen.split('\n')[0].includes(title)));
		};
		app.resize(columns, rows).press(...opening);
		noteVisit();
		for (let count = 0; count < 100; count++) {
			const key = pick(keys);
			const before = app.screen;
			const decks = contents();
			if (random() < (columns < 40 ? 0.8 : 0.05)) {
				[columns, rows] = pick(sizes);
				app.resize(columns, rows);
			} else {
				app.press(key);
			}

			const lines = app.screen.split('\n');
			const report = `${columns}x${rows} after ${key}:\n${app.screen}`;
			expect(Math.max(...lines.map(line => stringWidth(line))), report).toBeLessThanOrEqual(columns);
			if (columns >= 40) {
				expect(lines.length, report).toBe(rows);
				// The footer is whole, and nothing has spilled into the margin or over it.
				expect(lines.at(-1), report).toMatch(/^ [^│╰─█]*(?:help|back)[^│╰─█]*$/);
			}
			const isConfirmed =
				(key === 'enter' && /^ (?:Add cards|Edit card|New deck|Add a tag|Remove a tag)/.test(before)) ||
				(key === 'z' && app.screen.includes('Took back')) ||
				(key === 'y' && before.includes('Delete "'));
			if (!isConfirmed) expect(contents(), report).toBe(decks);
			noteVisit();
		}
	}
	expect([...titles, ...panes].filter(title => !visited.has(title))).toEqual([]);
});
