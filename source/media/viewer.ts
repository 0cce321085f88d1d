import {spawn} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import type {PartOf} from '../content/parts.js';
import type {CardFile} from '../model/card.js';
import {causeOf, UserError} from '../support/errors.js';
import {makeScratchFolder} from '../support/process-files.js';
import {MediaFault} from './find.js';
import {faultOf, openPicture, readPictureFile} from './picture.js';
import {firstInstalled} from './programs.js';
import {loadSharp, sharpAdvice} from './sharp.js';

const vectorSize = 1600;
const largestSize = 4000;

/** An SVG can hold a script, and masks are not in the file, so both are drawn first. */
async function copyOf(part: PartOf<'picture'>, file: CardFile): Promise<{bytes: Buffer; type: string}> {
	if (!loadSharp()) {
		const original = await readPictureFile(part.source, file);
		if (part.layers || original.type === 'svg') throw new MediaFault(sharpAdvice);
		return original;
	}
	const {width, height, isVector, at} = await openPicture(part, file);
	const longest = Math.max(width, height);
	const scale = (isVector ? vectorSize : Math.min(longest, largestSize)) / longest;
	const pipeline = await at(Math.ceil(width * scale), Math.ceil(height * scale));
	return {bytes: await pipeline.png({compressionLevel: 1}).toBuffer(), type: 'png'};
}

/** Hands the system a copy under a name of our own, since it chooses the program by the name. Throws a `UserError`. */
export async function openInViewer(part: PartOf<'picture'>, file: CardFile): Promise<void> {
	const openers = {darwin: ['open'], win32: ['explorer']}[process.platform as string] ?? ['xdg-open', 'wslview'];
	const opener = firstInstalled(openers.map(program => ({program, args: []})));
	if (!opener) throw new UserError('No program here opens pictures. Install xdg-utils and a picture viewer.');
	const {bytes, type} = await copyOf(part, file).catch(error =>
		Promise.reject(new UserError(`The picture ${faultOf(error)}.`)),
	);
	// The viewer may outlive us, so the copy is left for a later run to remove.
	let path = tmpdir();
	try {
		path = join(makeScratchFolder('picture'), `picture.${type}`);
		writeFileSync(path, bytes);
	} catch (error) {
		throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`);
	}
	const child = spawn(opener.program, [path], {stdio: 'ignore', detached: true});
	child.unref();
	const status = await new Promise(resolve => child.on('error', resolve).on('exit', resolve));
	// Explorer ends with 1 when it has done its job.
	if (status && process.platform !== 'win32')
		throw new UserError(`No viewer could be started. The picture is at ${path}`);
}
