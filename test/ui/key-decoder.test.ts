import fc from 'fast-check';
import {expect, test} from 'vitest';
import {editorCommand} from '../../source/ui/terminal/editor.js';
import {KeyDecoder} from '../../source/ui/terminal/key-decoder.js';
import {codeOf, pasted} from '../support/keys.js';

const values = inputs => inputs.flatMap(({kind, value}) => (kind === 'text' ? [...value] : value));

test('keys come out the same however the input is cut into chunks', () => {
	const keys = fc.array(
		fc.constantFrom('a', '語', 'enter', 'up', 'delete', 'backspace', 'home', 'f1', 'ctrl+u', 'pagedown'),
	);
	fc.assert(
		fc.property(keys, fc.nat(), (keys, place) => {
			const sent = keys.map(codeOf).join('') + pasted('x\ry');
			const [decoder, cut] = [new KeyDecoder(), place % sent.length];
			expect(values([...decoder.decode(sent.slice(0, cut)), ...decoder.decode(sent.slice(cut))])).toEqual([
				...keys,
				'x\ry',
			]);
		}),
	);
});

test('an Esc waits until it is sure to be one, and unknown sequences type nothing', () => {
	const decoder = new KeyDecoder();
	expect([decoder.decode('\x1b'), decoder.isUndecided, values(decoder.decode('', true))]).toEqual([
		[],
		true,
		['escape'],
	]);
	expect(values(decoder.decode('\x1b\x1bq\x1b[24~\x1b[1;5D\r\n'))).toEqual([
		'escape',
		'escape',
		'q',
		'word-left',
		'enter',
	]);
});

test.each([
	['vim', ['vim', '+7', '/a b.md']],
	['"/my apps/nano" -w', ['/my apps/nano', '-w', '+7', '/a b.md']],
	['code', ['code', '--wait', '--goto', '/a b.md:7']],
])('the editor %s is opened at the line', (editor, command) => {
	expect(editorCommand(editor, '/a b.md', 7)).toEqual(command);
});
