import {chmodSync, existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import sharp from 'sharp';
import {scratch} from './scratch.js';

export const picture = (background = 'red', {width = 120, height = 80, format = 'png'} = {}) =>
	sharp({create: {width, height, channels: 4, background}})
		.toFormat(format)
		.toBuffer();

export const toneRate = 8000;

export function tone(hertz = 440, seconds = 0.1) {
	const samples = Int16Array.from(
		{length: toneRate * seconds},
		(_, n) => 12_000 * Math.sin((2 * Math.PI * hertz * n) / toneRate),
	);
	const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
	const pieces = [
		'RIFF',
		numbers(36 + samples.byteLength),
		'WAVEfmt ',
		numbers(16, 0x10001, toneRate, toneRate * 2, 0x100002),
		'data',
		numbers(samples.byteLength),
		samples.buffer,
	];
	return Buffer.concat(pieces.map(piece => Buffer.from(piece)));
}

/** A PATH with nothing but these programs. Each notes how it was started, and then runs for `seconds`. */
export function standIns(names, seconds = 0) {
	const script = `#!${process.execPath}
		const fs = require('fs');
		const note = entry => fs.appendFileSync(__dirname + '/log', JSON.stringify(entry) + '\\n');
		process.on('SIGTERM', () => { note({stopped: true}); process.exit(); });
		note({args: process.argv.slice(2), input: fs.readFileSync(0, 'utf8')});
		setTimeout(() => {}, ${seconds * 1000});`;
	const folder = scratch(Object.fromEntries(names.map(name => [name, script])));
	for (const name of names) chmodSync(join(folder, name), 0o755);
	const log = join(folder, 'log');
	return {
		PATH: folder,
		// A program may have opened the log and not yet written its line.
		calls: () =>
			(existsSync(log) ? (readFileSync(log, 'utf8').match(/.+\n/g) ?? []) : []).map(line => JSON.parse(line)),
	};
}
