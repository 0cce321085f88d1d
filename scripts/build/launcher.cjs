#!/usr/bin/env node
// Copied to dist/ as the command. It runs the bundle with bytecode from the build, because compiling
// would take a third of the start-up. Under another version of Node it simply compiles.

const {readFileSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');
const {crc32} = require('node:zlib');

const filename = join(__dirname, 'command.js');
const bytecodePath = join(__dirname, `command-${process.version}-${process.platform}-${process.arch}.bytecode`);
const source = readFileSync(filename);

/** V8 checks only the source's length, and crashes on damaged bytecode. So the file ends with a checksum of both. */
function checksumOf(bytecode) {
	return Buffer.from(Uint32Array.of(crc32(bytecode, crc32(source))).buffer);
}

function readBytecode() {
	try {
		const file = readFileSync(bytecodePath);
		const bytecode = file.subarray(0, -4);
		return checksumOf(bytecode).equals(file.subarray(-4)) ? bytecode : undefined;
	} catch {
		return undefined;
	}
}

function compile() {
	return new Script(source.toString(), {filename, cachedData: readBytecode()});
}

if (require.main === module) compile().runInThisContext()(require, {url: pathToFileURL(filename).href});
else module.exports = {compile, checksumOf, bytecodePath};
