import {join} from 'node:path';
import {expect, test} from 'vitest';
import {bundleCommand} from '../../scripts/build/command.js';
import {cliPath, copyOfBuild} from '../support/command.js';
import {scratch} from '../support/scratch.js';
import {Terminal} from '../support/terminal.js';

const files = {
	'plain.md':
		'Q: Is **this** `code` or *façade*?\nA: yes\nNote: A [link](https://example.com)\n\nC: [Lima] is in Peru\n',
	'wide.md': 'Q: 日本語 👩‍🚀 ❤️ ✈ 🇯🇵 e\u0301 한글 ⌚\nA: はい\n',
};

const steps = [
	// Only the totals show that every deck has been counted.
	[[], /Today: 0 due \+ 3 new[\s\S]*0 known · 3 to learn/],
	[['b'], 'Question'],
	[['e'], 'Preview'],
	[['escape'], 'Cards ·'],
	[['end', 'enter'], 'History'],
	[['enter', 'p'], 'Direction'],
	[['down', 'down', 'down', 'right', 'enter'], 'Card 1 of'],
	[['yess'], '❯ yess'],
	[['enter'], 'You typed'],
	[['o'], 'takes it back'],
	[['enter', 'Lima', 'enter', 'enter', '語'], '❯ 語'],
	[['enter'], 'Incorrect'],
];

/** Each cell's text, width and style. A blank shows no colour and no weight. */
function cellsOf({emulator}) {
	return Array.from({length: emulator.rows}, (_, y) =>
		Array.from({length: emulator.cols}, (_, x) => {
			const cell = emulator.buffer.active.getLine(y).getCell(x);
			const text = cell.getChars().trim();
			const style = text && [cell.getFgColor(), cell.isBold(), cell.isDim(), cell.isItalic()];
			return [text, cell.getWidth(), style, cell.getBgColor(), cell.isUnderline()].join();
		}).join(' '),
	);
}

async function framesOf(command, folder, size) {
	const app = new Terminal(process.execPath, [command, folder], {...size, env: {FLASHCARDS_HOME: scratch()}});
	const frames = [];
	for (const [keys, shown] of steps) {
		await app.press(...keys).shows(shown);
		// The picker goes on to count the streak.
		if (frames.length === 0 && size.columns > 100) await app.shows('Streak');
		frames.push(cellsOf(app));
	}
	return frames;
}

test('the patched packages draw what the unpatched ones do', async () => {
	const copy = copyOfBuild();
	const folder = scratch(files);
	await bundleCommand(copy, []);
	for (const size of [
		{columns: 80, rows: 24},
		{columns: 160, rows: 45},
	]) {
		expect(await framesOf(cliPath, folder, size)).toEqual(await framesOf(join(copy, 'cli.cjs'), folder, size));
	}
});
