import {expect, test} from 'vitest';
import {frameFor} from '../../source/ui/layout/pictures.js';
import {chooseGraphics} from '../../source/ui/terminal/graphics/choose.js';
import {abilitiesIn} from '../../source/ui/terminal/graphics/probe.js';

const ok = '\x1b_Gi=31;OK\x1b\\';
const named = name => `\x1bP>|${name}\x1b\\`;
const sixel = '\x1b[?62;4;22c';
const plain = '\x1b[?62;22c';
const own = (...replies) => abilitiesIn(replies, 80, 24);

test.each([
	['kitty', {own: own(ok, named('kitty(0.41.1)'), plain)}],
	['iterm2', {own: own(ok, named('WezTerm 2024'), sixel)}],
	['sixel', {own: own(ok, named('Konsole 22.12'), sixel)}],
	['blocks', {own: own('\x1b[?4;22c')}],
	['kitty', {own: own(sixel), isTmux: true, outer: {name: 'ghostty 1.1', passesThrough: true}}],
	['blocks', {own: own(sixel), isTmux: true, outer: {name: 'kitty(0.41.1)'}}],
	['sixel', {own: own(sixel), isTmux: true, outer: {name: 'foot', hasSixel: true}}],
])('%s is chosen for %j', (name, terminal) => {
	expect(chooseGraphics('auto', terminal).name).toBe(name);
});

test("a cell's size is told, or follows from the window's", () => {
	expect(own('\x1b[6;20;10t').cell).toEqual({width: 10, height: 20});
	expect(own('\x1b[?2;0;720;456S').cell).toEqual({width: 9, height: 19});
});

test('a picture keeps its proportions, and a small one is not blown up', () => {
	const frame = (width, height) =>
		frameFor({width, height}, {columns: 60, rows: 10}, {name: 'kitty', cell: {width: 10, height: 20}});
	expect(frame(3000, 2000)).toEqual({columns: 30, rows: 10, width: 300, height: 200});
	expect(frame(3000, 300)).toEqual({columns: 60, rows: 3, width: 600, height: 60});
	expect(frame(40, 40)).toEqual({columns: 5, rows: 3, width: 50, height: 50});
});
