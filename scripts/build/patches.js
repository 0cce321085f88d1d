// The only place where the bundle departs from its dependencies. Each patch takes a cost off start-up
// without changing a result, and the build fails as soon as one no longer applies.

import {readFile} from 'node:fs/promises';

const patches = [
	{
		// Compiling the pattern of every emoji takes longer than starting Node, and only emoji need it.
		file: /node_modules[\\/]string-width[\\/]index\.js$/,
		except: /wrap-ansi/,
		find: String.raw`const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;`,
		replace: String.raw`let everyEmoji;
			const rgiEmojiRegex = {
				test: segment => segment.length === 1
					? /\p{Emoji_Presentation}/u.test(segment)
					: (everyEmoji ??= new RegExp('^\\p{RGI_Emoji}$', 'v')).test(segment),
			};`,
	},
	{
		// It builds three sets for each cell of the screen, though most cells are styled like the one before.
		file: /ansi-tokenize[\\/]build[\\/]diff\.js$/,
		find: 'export function diffAnsiCodes(from, to) {',
		replace: `export function diffAnsiCodes(from, to) {
			if (from.length === to.length && from.every((style, index) => style.code === to[index].code)) return [];`,
	},
	{
		// Yoga would load Node's whole HTTP client to fetch WebAssembly that it holds in a string.
		file: /yoga-wasm-base64-esm\.js$/,
		find: '"function"!=typeof WebAssembly.instantiateStreaming',
		replace: 'true',
	},
	{
		// Ink loads React's developer tools when DEV=true is in the environment. They are not installed.
		file: /[\\/]ink[\\/]build[\\/]utils\.js$/,
		find: "process.env['DEV'] === 'true'",
		replace: 'false',
	},
];

export const patchDependencies = {
	name: 'patch-dependencies',
	setup(build) {
		const unapplied = new Set(patches);
		for (const patch of patches) {
			build.onLoad({filter: patch.file}, async ({path}) => {
				const source = await readFile(path, 'utf8');
				if (patch.except?.test(path) || !source.includes(patch.find)) return undefined;
				unapplied.delete(patch);
				return {contents: source.replace(patch.find, () => patch.replace)};
			});
		}
		build.onEnd(() => ({errors: [...unapplied].map(({file}) => ({text: `The patch for ${file} no longer applies.`}))}));
	},
};
