// The only place where the bundle departs from its dependencies. Each patch takes a cost off start-up or drawing
// without changing a result, and the build fails as soon as one no longer applies.

import {readFile} from 'node:fs/promises';
import {fileURLToPath} from 'node:url';
import {simple} from './join-rows.js';

const joinRowsPath = fileURLToPath(new URL('join-rows.js', import.meta.url));

const patches = [
	{
		// Compiling the pattern of every emoji takes longer than starting Node, and only emoji need it.
		file: /string-width[\\/]index\.js$/,
		find: String.raw`const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;`,
		replace: String.raw`let everyEmoji;
			const rgiEmojiRegex = {
				test: segment => segment.length === 1
					? /\p{Emoji_Presentation}/u.test(segment)
					: (everyEmoji ??= new RegExp('^\\p{RGI_Emoji}$', 'v')).test(segment),
			};`,
	},
	{
		// Its fast path knows only ASCII, so every border would go through the slow Intl.Segmenter.
		file: /string-width[\\/]index\.js$/,
		find: String.raw`/^[\u0020-\u007E]*$/`,
		replace: `/^[${simple}]*$/`,
	},
	{
		// Making the first segmenter loads ICU's break rules, which plain text never needs.
		file: /(?:string-width[\\/]index|ansi-tokenize[\\/]build[\\/]tokenize|slice-ansi[\\/]tokenize-ansi)\.js$/,
		find: 'new Intl.Segmenter(',
		replace: `new (class {
			segment(text) { return (this.real ??= new Intl.Segmenter()).segment(text); }
		})(`,
	},
	{
		// Nor does it need one where Ink splits a line of such characters into cells.
		file: /ansi-tokenize[\\/]build[\\/]tokenize\.js$/,
		find: 'segmenter.segment(str)',
		replace: String.raw`/^[\u001B${simple}]*$/.test(str)
			? str.split('').map((segment, index) => ({segment, index}))
			: segmenter.segment(str)`,
	},
	{
		// It works out a change of style for each cell of the screen, though most are styled like the one before.
		file: /ansi-tokenize[\\/]build[\\/]styledChars\.js$/,
		find: 'else {',
		replace: `else if (char.styles.length !== chars[i - 1].styles.length
			|| char.styles.some((style, at) => style.code !== chars[i - 1].styles[at].code)) {`,
	},
	{
		// Most frames are plain pieces side by side, which need only be joined.
		file: /[\\/]ink[\\/]build[\\/]output\.js$/,
		find: 'get() {',
		replace: `get() {
			const joined = require(${JSON.stringify(joinRowsPath)}).joinRows(this.operations, this.height);
			if (joined !== undefined) return {output: joined, height: this.height};`,
	},
	{
		// It takes every text apart to find escape codes, though ours have only styles, which it keeps.
		file: /[\\/]ink[\\/]build[\\/]sanitize-ansi\.js$/,
		find: 'hasAnsiControlCharacters(text)',
		replace: String.raw`hasAnsiControlCharacters(text.replace(/\x1b\[[\d;]*m/g, ''))`,
	},
	{
		// Node decodes Yoga's WebAssembly far quicker than this loop does.
		file: /yoga-wasm-base64-esm\.js$/,
		find: 'var b=xa(a.slice(37)),c=new Uint8Array(b.length);for(a=0;a<b.length;++a)c[a]=b.charCodeAt(a);',
		replace: "var c=Buffer.from(a.slice(37),'base64');",
	},
	{
		// Yoga would load Node's whole HTTP client to fetch WebAssembly that it holds in a string.
		file: /yoga-wasm-base64-esm\.js$/,
		find: 'var loadYoga',
		replace: 'const fetch = undefined; var loadYoga',
	},
	{
		// meow sorts every licence name there is, to tidy a package.json that we don't ask it to read.
		file: /meow[\\/]build[\\/]dependencies\.js$/,
		find: 'var normalizeExports = requireNormalize();',
		replace: 'var normalizeExports = () => {};',
	},
	{
		// Nor need it be able to quote a package.json that doesn't parse.
		file: /meow[\\/]build[\\/]dependencies\.js$/,
		find: 'var libExports = requireLib$1();',
		replace: 'var libExports = {};',
	},
	{
		// With DEV=true in the environment Ink loads React's developer tools, which are not installed.
		file: /[\\/]ink[\\/]build[\\/]reconciler\.js$/,
		find: 'if (isDev()) {',
		replace: 'if (false) {',
	},
];

export const patchDependencies = {
	name: 'patch-dependencies',
	setup(build) {
		const unapplied = new Set(patches);
		build.onLoad({filter: new RegExp(patches.map(({file}) => file.source).join('|'))}, async ({path}) => {
			let contents = await readFile(path, 'utf8');
			for (const patch of patches.filter(({file, find}) => file.test(path) && contents.includes(find))) {
				contents = contents.replace(patch.find, () => patch.replace);
				unapplied.delete(patch);
			}
			return {contents};
		});
		build.onEnd(() => ({errors: [...unapplied].map(({file}) => ({text: `The patch for ${file} no longer applies.`}))}));
	},
};
