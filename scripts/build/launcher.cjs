#!/usr/bin/env node
// Copied to dist/ as the command. It runs the bundle from bytecode, because compiling would take a third of the
// start-up. Bytecode fits one version of Node, so the first start under another makes it anew.

const {existsSync, mkdirSync, readFileSync, renameSync, unlinkSync, writeFileSync} = require('node:fs');
const {dirname, join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');
const {crc32} = require('node:zlib');

const filename = join(__dirname, 'command.js');
const bytecodeName = `command-${process.version}-${process.platform}-${process.arch}.bytecode`;
const source = readFileSync(filename);

/** The second is for an install that the user can't write to. */
const folders = [
	() => __dirname,
	() => {
		const {FLASHCARDS_HOME, XDG_CACHE_HOME, LOCALAPPDATA} = process.env;
		const home = require('node:os').homedir();
		if (FLASHCARDS_HOME)
			return join(
				FLASHCARDS_HOME.replace(/^~(?=[\\/]|$)/, () => home),
				'cache',
			);
		return join(XDG_CACHE_HOME || LOCALAPPDATA || join(home, '.cache'), 'flashcards');
	},
];

/** V8 checks only the source's length, and crashes on damaged bytecode. So the file ends with a checksum of both. */
function checksumOf(bytecode) {
	return Buffer.from(Uint32Array.of(crc32(bytecode, crc32(source))).buffer);
}

const withChecksum = bytecode => Buffer.concat([bytecode, checksumOf(bytecode)]);

/** The first result that `use` gives for a bytecode path without failing. */
function atFirstPath(use) {
	for (const folder of folders) {
		try {
			const result = use(join(folder(), bytecodeName));
			if (result) return result;
		} catch {
			// Without bytecode the command is only slower.
		}
	}
}

const compile = cachedData => new Script(source.toString('latin1'), {filename, cachedData});

function fromBytecode(path) {
	const file = readFileSync(path);
	const bytecode = file.subarray(0, -4);
	return checksumOf(bytecode).equals(file.subarray(-4)) && compile(bytecode);
}

function toBytecode(path) {
	const staged = `${path}.${process.pid}`;
	mkdirSync(dirname(path), {recursive: true});
	// Fails early where nothing can be written.
	writeFileSync(staged, '');
	try {
		// Every function is compiled, not just the outermost. The flag goes back first, as V8 stamps it on the result.
		const {setFlagsFromString} = require('node:v8');
		setFlagsFromString('--no-lazy');
		const script = compile();
		setFlagsFromString('--lazy');
		writeFileSync(staged, withChecksum(script.createCachedData()));
		renameSync(staged, path);
		return script;
	} finally {
		if (existsSync(staged)) unlinkSync(staged);
	}
}

const run = script => script.runInThisContext()(require, {url: pathToFileURL(filename).href});

if (require.main === module) run(atFirstPath(fromBytecode) ?? atFirstPath(toBytecode) ?? compile());
else module.exports = {compile, run, withChecksum, bytecodePath: join(__dirname, bytecodeName)};
