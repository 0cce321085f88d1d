// Just enough of the zip format for a workbook. Unlike the libraries, it is synchronous and stops at a limit as it inflates.

import {inflateRawSync} from 'node:zlib';
import {codeOf, UserError} from '../../../support/errors.js';
import {limits} from '../../limits.js';

type Entry = {isDeflated: boolean; packedSize: number; headerAt: number};

const inExtraField = 0xffffffff;

function readDirectory(bytes: Buffer): Map<string, Entry> {
	const entries = new Map<string, Entry>();
	let at = bytes.readUInt32LE(bytes.lastIndexOf('PK\x05\x06') + 16);
	if (at === inExtraField) at = bytes.readUInt32LE(bytes.lastIndexOf('PK\x06\x06') + 48);
	while (bytes.readUInt32LE(at) === 0x02014b50) {
		const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
		const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
		// In Zip64, the numbers that don't stand in their places follow each other in the extra field with id 1.
		let wide = nameEnd;
		while (wide < extraEnd && bytes.readUInt16LE(wide) !== 1) wide += 4 + bytes.readUInt16LE(wide + 2);
		const [, packedSize = 0, headerAt = 0] = [24, 20, 42].map(offset => {
			if (bytes.readUInt32LE(at + offset) !== inExtraField) return bytes.readUInt32LE(at + offset);
			wide += 8;
			return bytes.readUInt32LE(wide - 4);
		});
		const name = bytes
			.toString('utf8', at + 46, nameEnd)
			.replaceAll('\\', '/')
			.toLowerCase();
		entries.set(name, {isDeflated: bytes.readUInt16LE(at + 10) === 8, packedSize, headerAt});
		at = extraEnd + bytes.readUInt16LE(at + 32);
	}
	return entries;
}

/** Gives the text of a file in the archive, by its name in any case. All that is taken out counts toward one limit. */
export function openZip(bytes: Buffer): (name: string) => string | undefined {
	const entries = readDirectory(bytes);
	const tooLarge = new UserError(
		`the workbook unpacks to more than the limit of ${limits.workbookMegabytes} MB; split it up`,
	);
	let room = limits.workbookMegabytes * 1024 * 1024;
	return name => {
		const {isDeflated, packedSize = 0, headerAt} = entries.get(name.toLowerCase()) ?? {};
		if (headerAt === undefined) return undefined;
		const start = headerAt + 30 + bytes.readUInt16LE(headerAt + 26) + bytes.readUInt16LE(headerAt + 28);
		const packed = bytes.subarray(start, start + packedSize);
		try {
			const content = isDeflated ? inflateRawSync(packed, {maxOutputLength: room + 1}) : packed;
			room -= content.length;
			if (room < 0) throw tooLarge;
			return content.toString();
		} catch (error) {
			throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge : error;
		}
	};
}
