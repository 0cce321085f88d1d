#!/usr/bin/env node
// Copied to dist/ as the command. It runs the bundle with bytecode from the build, because compiling
// would take a third of the start-up. Under another version of Node it simply compiles.

const {existsSync, readFileSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');

const filename = join(__dirname, 'command.js');
const bytecodePath = join(__dirname, `command-${process.version}-${process.platform}-${process.arch}.bytecode`);

function compile() {
	const cachedData = existsSync(bytecodePath) ? readFileSync(bytecodePath) : undefined;
	return new Script(readFileSync(filename, 'utf8'), {filename, cachedData});
}

if (require.main === module) compile().runInThisContext()(require, {url: pathToFileURL(filename).href});
else module.exports = {compile, bytecodePath};
