import fc from 'fast-check';
import {expect, test} from 'vitest';
import {editorCommand} from '../../source/ui/terminal/editor.js';
import {KeyDecoder, pasteMarker} from '../../source/ui/terminal/key-decoder.js';
import {codeOf, pasted} from '../support/keys.js';

const values = inputs => inputs.flatMap(({kind, value}) => (kind === 'text' ? [...value] : value));

test('keys come out the same however the input is cut into chunks', () => {
	const keys = fc.array(
		fc.constantFrom('a', '語', 'enter', 'up', 'delete', 'backspace', 'home', 'f1', 'ctrl+u', 'pagedown'),
	);
	fc.assert(
		fc.property(keys, fc.nat(), (keys, place) => {
			const sent = keys.map(codeOf).join('') + pasted('x\ry');
			const decoder = new KeyDecoder();
			const cut = place % sent.length;
			expect(values([...decoder.decode(sent.slice(0, cut)), ...decoder.decode(sent.slice(cut))])).toEqual([
				...keys,
				'x\ry',
			]);
		}),
	);
});

test('an Esc waits until it is sure to be one', () => {
	const decoder = new KeyDecoder();
	expect(decoder.decode('\x1b')).toEqual([]);
	expect(decoder.patience).toBe(25);
	expect(values(decoder.giveUp())).toEqual(['escape']);
	expect(values([...decoder.decode('\x1b\x1b'), ...decoder.giveUp()])).toEqual(['escape', 'escape']);
});

test.each([
	['Alt+B', '\x1bb', 'word-left'],
	['Alt+F', '\x1bf', 'word-right'],
	['Alt+D', '\x1bd', 'word-delete'],
	['Alt+Backspace', '\x1b\x7f', 'ctrl+w'],
	['Ctrl+←', '\x1b[1;5D', 'word-left'],
	['Alt+→ with two escapes', '\x1b\x1b[C', 'word-right'],
	["the keypad's Enter", '\x1bOM', 'enter'],
	['F1 on the Linux console', '\x1b[[A', 'f1'],
	['Ctrl+C inside a reply', '\x1b]11;rgb\x03', 'ctrl+c'],
	['F2 on the Linux console', '\x1b[[B'],
	['F12', '\x1b[24~'],
	['Alt with another key', '\x1bq\x1bé\x1b😀'],
	['mouse reports', '\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M !!\x1b[32;1;1M'],
	['replies', '\x1b[?62;4c\x1b[12;1R\x1b[?2026;2$y\x1b[I'],
	['strings', '\x1b]11;rgb:0/0/0\x07\x1b]10;x\x1b\\\x1bP>|xterm(379)\x1b\\\x1b_Gi=1;OK\x1b\\'],
])('%s: what is no key of ours types nothing, however it is cut', (_, sent, ...keys) => {
	const characters = [...`a${sent}z`];
	for (const cut of characters.keys()) {
		const decoder = new KeyDecoder();
		const chunks = [characters.slice(0, cut), characters.slice(cut)];
		expect(values(chunks.flatMap(chunk => decoder.decode(chunk.join(''))))).toEqual(['a', ...keys, 'z']);
	}
});

test('a paste that never ends is given up, and Ctrl+C does not wait for that', () => {
	const decoder = new KeyDecoder();
	expect(decoder.decode('\x1b[200~abc')).toEqual([]);
	expect(values(decoder.giveUp())).toEqual(['abc']);
	expect(values(decoder.decode('\r'))).toEqual(['enter']);
	decoder.decode('\x1b[200~abc');
	expect(values(decoder.decode('\x03'))).toEqual(['abc', 'ctrl+c']);
	expect(values(decoder.decode(pasted('a\x03b')))).toEqual(['a\x03b']);
});

test.each([
	['vim', ['vim', '+7', '/a b.md']],
	['"/my apps/nano" -w', ['/my apps/nano', '-w', '+7', '/a b.md']],
	['subl', ['subl', '--wait', '/a b.md:7']],
	['zed -w', ['zed', '-w', '/a b.md:7']],
	['code', ['code', '--wait', '--goto', '/a b.md:7']],
	['Code.exe', ['Code.exe', '--wait', '--goto', '/a b.md:7']],
	['NOTEPAD.EXE', ['NOTEPAD.EXE', '/a b.md']],
])('the editor %s is opened at the line', (editor, command) => {
	expect(editorCommand(editor, '/a b.md', 7)).toEqual(command);
});

test.each(['~/ed.sh -x', '$HOME/ed.sh -x'])('%s is found in the home folder', editor => {
	expect(editorCommand(editor, 'a', 1).slice(0, 2)).toEqual([`${process.env.HOME}/ed.sh`, '-x']);
});

test.each([
	['one\r\ntwo\r\n', ['paste']],
	['answer\r', ['text', 'key']],
	['\r\r', ['key', 'key']],
	['a\x1b[D\rb', ['text', 'key', 'key', 'text']],
])('where pastes are not marked, %j is %j', (chunk, kinds) => {
	expect(new KeyDecoder().decode(pasteMarker()(chunk)).map(({kind}) => kind)).toEqual(kinds);
});
