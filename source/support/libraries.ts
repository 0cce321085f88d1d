import {createRequire} from 'node:module';
import {memoize} from './collections.js';
import {packageFile} from './package-files.js';

type Libraries = {
	'@bufbuild/protobuf/wire': typeof import('@bufbuild/protobuf/wire');
	valibot: typeof import('valibot');
	'cross-spawn': {sync: typeof import('node:child_process').spawnSync};
	'csv-parse/sync': typeof import('csv-parse/sync');
	'css-select': typeof import('css-select');
	'css-tree/parser': {default: typeof import('css-tree').parse};
	'css-what': typeof import('css-what');
	diff: typeof import('diff');
	'entities/decode': typeof import('entities/decode');
	'es-hangul': typeof import('es-hangul');
	fflate: typeof import('fflate');
	fzstd: typeof import('fzstd');
	'gift-pegjs': typeof import('gift-pegjs');
	htmlparser2: typeof import('htmlparser2');
	'iconv-lite': typeof import('iconv-lite');
	jschardet: typeof import('jschardet');
	'markdown-it': typeof import('markdown-it');
	numfmt: typeof import('numfmt');
	picomatch: {default: typeof import('picomatch')};
	'sixel/lib/SixelEncoder': typeof import('sixel/lib/SixelEncoder.js');
	'smol-toml': typeof import('smol-toml');
	stemmer: typeof import('stemmer');
	'sugar-high/core': typeof import('sugar-high/core');
	'sugar-high/lang': typeof import('sugar-high/lang');
	temml: {default: typeof import('temml')};
	wanakana: typeof import('wanakana');
	yaml: typeof import('yaml');
	yauzl: typeof import('yauzl');
	yazl: typeof import('yazl');
};

const load = memoize((name: string) => createRequire(import.meta.url)(packageFile('dist', 'libraries', `${name}.cjs`)));

/**
 * A large library, loaded on first use from a bundle of its own, so that a deck of plain words never pays for it.
 * Each has an entry in scripts/build/libraries.js.
 */
export function loadLibrary<Name extends keyof Libraries>(name: Name): Libraries[Name] {
	return load(name);
}
