import {UserError} from '../../../support/errors.js';
import {loadLibrary} from '../../../support/libraries.js';
import {limits} from '../../limits.js';

/** So little is unpacked at a time that no more than a few megabytes can come of it, whatever size it claims. */
const chunkSize = 8192;

const isWanted = (name: string): boolean => /^xl\/(?!drawings|charts|pivot|calcchain).*\.(?:xml|rels)$/.test(name);

/** The text of a workbook's sheets and of what they need, by their names in small letters. */
export function unzipWorkbook(bytes: Buffer): Map<string, string> {
	const {Unzip, UnzipInflate} = loadLibrary('fflate');
	const files = new Map<string, string>();
	let room = limits.workbookMegabytes * 1024 * 1024;
	const unzip = new Unzip(file => {
		const name = file.name.replaceAll('\\', '/').toLowerCase();
		const chunks: Uint8Array[] = [];
		file.ondata = (failure, chunk, isLast) => {
			if (failure) throw failure;
			room -= chunk.length;
			if (room < 0)
				throw new UserError(
					`the workbook unpacks to more than the limit of ${limits.workbookMegabytes} MB; split it up`,
				);
			chunks.push(chunk);
			if (isLast) files.set(name, Buffer.concat(chunks).toString());
		};
		if (isWanted(name)) file.start();
	});
	unzip.register(UnzipInflate);
	for (let at = 0; at < bytes.length; at += chunkSize)
		unzip.push(bytes.subarray(at, at + chunkSize), at + chunkSize >= bytes.length);
	return files;
}
