import {isUtf8} from 'node:buffer';
import {UserError} from '../support/errors.js';

export type Encoding = {name: 'utf8' | 'utf16le' | 'utf16be' | 'windows-1252'; hasBom: boolean};

export const workbookAdvice = 'this is a spreadsheet workbook; save it as CSV and open that';

// Bytes 0x80 to 0x9f. Node 20's own decoder reads them as Latin-1 control codes.
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows(bytes: Buffer): string {
	return bytes.toString('latin1').replaceAll(/[\x80-\x9f]/g, byte => windowsExtras.charAt(byte.charCodeAt(0) - 0x80));
}

/** Lines pasted in from another program can leave a file in two encodings, so each line decides for itself. */
function decodeByLine(bytes: Buffer): string {
	return bytes.toString('latin1').replaceAll(/[\x80-\xff][^\r\n]*/g, rest => {
		const line = Buffer.from(rest, 'latin1');
		return isUtf8(line) ? line.toString() : decodeWindows(line);
	});
}

function detect(bytes: Buffer): Encoding {
	const start = bytes.subarray(0, 4).toString('hex');
	if (start === '504b0304' || start === 'd0cf11e0') throw new UserError(workbookAdvice);
	if (start.startsWith('fffe')) return {name: 'utf16le', hasBom: true};
	if (start.startsWith('feff')) return {name: 'utf16be', hasBom: true};
	// Without a mark, UTF-16 shows itself by the zero half of each Latin character.
	const sample = bytes.subarray(0, 2000);
	const [even = 0, odd = 0] = [0, 1].map(
		half => sample.filter((byte, index) => byte === 0 && index % 2 === half).length,
	);
	if (Math.max(even, odd) > Math.max(sample.length / 10, Math.min(even, odd) * 10)) {
		return {name: odd > even ? 'utf16le' : 'utf16be', hasBom: false};
	}
	return {name: isUtf8(bytes) ? 'utf8' : 'windows-1252', hasBom: start.startsWith('efbbbf')};
}

/** The text of a file, with its line endings as they are. */
export function decode(bytes: Buffer): {text: string; encoding: Encoding} {
	const encoding = detect(bytes);
	const evenBytes = bytes.subarray(0, bytes.length & ~1);
	const text = {
		utf8: () => bytes.toString(),
		utf16le: () => evenBytes.toString('utf16le'),
		utf16be: () => Buffer.from(evenBytes).swap16().toString('utf16le'),
		'windows-1252': () => decodeByLine(bytes),
	}[encoding.name]();
	if (text.includes('\0')) throw new UserError('this is a binary file, not text; save the deck as UTF-8 text');
	return {text: text.replace(/^\ufeff+/, ''), encoding};
}

/** Characters that the encoding lacks come out as `?`. */
export function encode(text: string, {name, hasBom}: Encoding): Buffer {
	if (name === 'windows-1252') {
		const toByte = (character: string): string =>
			windowsExtras.includes(character) ? String.fromCharCode(0x80 + windowsExtras.indexOf(character)) : '?';
		return Buffer.from(text.replaceAll(/[\u0100-\uffff]/g, toByte), 'latin1');
	}
	const bytes = Buffer.from(hasBom ? `\ufeff${text}` : text, name === 'utf8' ? 'utf8' : 'utf16le');
	return name === 'utf16be' ? bytes.swap16() : bytes;
}

export function withUnixLineEndings(text: string): string {
	return text.includes('\r') ? text.replaceAll(/\r\n?/g, '\n') : text;
}
