import {build} from 'esbuild';
import {commonOptions} from './options.js';

/** What source/support/libraries.ts loads on first use, and the exports that it needs of each. */
const libraries = {
	'@bufbuild/protobuf/wire': 'BinaryReader, WireType',
	'cross-spawn': 'sync',
	'csv-parse/sync': 'parse',
	'css-select': 'compile',
	'css-tree/parser': 'default',
	'css-what': 'parse',
	diff: 'diffArrays, diffChars, diffWordsWithSpace',
	'entities/decode': 'decodeHTML, decodeHTMLStrict',
	'es-hangul': 'romanize',
	fflate: 'Unzip, UnzipInflate',
	fzstd: 'Decompress',
	'gift-pegjs': 'parse',
	htmlparser2: 'Parser, parseDocument',
	'iconv-lite': 'decode, encode, encodingExists',
	jschardet: 'detectAll',
	'markdown-it': 'default',
	numfmt: 'format',
	picomatch: 'default',
	'sixel/lib/SixelEncoder': 'sixelEncode',
	'smol-toml': 'parse',
	stemmer: 'stemmer',
	'sugar-high/core': 'parse',
	'sugar-high/lang': 'lang, languages',
	temml: 'default',
	valibot:
		'array, boolean, check, finite, length, ltValue, minValue, nonEmpty, number, object, optional, picklist, pipe, regex, safeParse, string',
	wanakana: 'toHiragana, toKana, toKatakana',
	yaml: 'CST, isAlias, isMap, isScalar, isSeq, Lexer, parse, parseAllDocuments',
	yauzl: 'open',
	yazl: 'ZipFile',
};

export function buildLibraries() {
	return Object.entries(libraries).map(([name, exports]) =>
		build({
			...commonOptions,
			stdin: {contents: `export {${exports}} from '${name}';`, resolveDir: '.'},
			format: 'cjs',
			// Their builds for browsers are modules, of which only what is used goes into the bundle.
			platform: /cross-spawn|csv|iconv|sixel|yau?zl/.test(name) ? 'node' : 'browser',
			// Node's own checksum is many times quicker than the one that yazl brings.
			alias: {'buffer-crc32': './scripts/build/crc32.cjs'},
			minify: true,
			legalComments: 'none',
			outdir: undefined,
			outfile: `dist/libraries/${name}.cjs`,
		}),
	);
}
