import {isAscii, isUtf8} from 'node:buffer';
import {UserError} from '../support/errors.js';
import {loadLibrary} from '../support/libraries.js';
import {guessEncoding, western} from './guess-encoding.js';

/** `name` is `utf8`, `utf16le`, `utf16be`, or that of an older encoding. */
export type Encoding = {name: string; hasBom: boolean; isGuessed?: boolean};

export const workbookAdvice = 'this kind of workbook is not read; save it as .xlsx or CSV and open that';

const binaryAdvice = 'this is a binary file, not text; save the deck as UTF-8 text';

// Bytes 0x80 to 0x9f. Node 20's own decoder reads them as Latin-1 control codes.
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeWindows(bytes: Buffer): string {
	return bytes.toString('latin1').replaceAll(/[\x80-\x9f]/g, byte => windowsExtras.charAt(byte.charCodeAt(0) - 0x80));
}

function decodeOld(bytes: Buffer, name: string): string {
	return name === western ? decodeWindows(bytes) : loadLibrary('iconv-lite').decode(bytes, name);
}

const linesBeyondAscii = /[\x80-\xff][^\r\n]*/g;

/** Lines pasted in from another program can leave a file partly in UTF-8. In other scripts a line can be that by chance. */
function decodeByLine(bytes: Buffer, name: string): string {
	const isPasted = (line: Buffer): boolean =>
		isUtf8(line) && (name === western || line.filter(byte => byte > 0x7f).length > 8);
	return bytes.toString('latin1').replaceAll(linesBeyondAscii, rest => {
		const line = Buffer.from(rest, 'latin1');
		return isPasted(line) ? line.toString() : decodeOld(line, name);
	});
}

/** From the lines that are not UTF-8. */
function guess(bytes: Buffer): string {
	const lines = bytes
		.toString('latin1')
		.split(/[\r\n]+/)
		.filter(line => /[\x80-\xff]/.test(line));
	const old = lines.slice(0, 5000).filter(line => !isUtf8(Buffer.from(line, 'latin1')));
	const sample = Buffer.from(old.join('\n').slice(0, 50_000), 'latin1');
	return guessEncoding(sample, decodeWindows(sample));
}

function detect(bytes: Buffer, setting?: string): Encoding {
	const start = bytes.subarray(0, 4).toString('hex');
	if (start === '504b0304' || start === 'd0cf11e0') throw new UserError(workbookAdvice);
	if (start.startsWith('fffe')) return {name: 'utf16le', hasBom: true};
	if (start.startsWith('feff')) return {name: 'utf16be', hasBom: true};
	// Without a mark, UTF-16 shows itself by the zero half of each Latin character.
	const sample = bytes.subarray(0, 2000);
	const [even = 0, odd = 0] = (sample.includes(0) ? [0, 1] : []).map(
		half => sample.filter((byte, index) => byte === 0 && index % 2 === half).length,
	);
	if (Math.max(even, odd) > Math.max(sample.length / 10, Math.min(even, odd) * 10)) {
		return {name: odd > even ? 'utf16le' : 'utf16be', hasBom: false};
	}
	if (bytes.includes(0)) throw new UserError(binaryAdvice);
	const hasBom = start.startsWith('efbbbf');
	// Text beyond ASCII is hardly ever valid UTF-8 by chance, so a setting for a whole folder leaves such a file alone.
	if (isUtf8(bytes) && !(setting && isAscii(bytes))) return {name: 'utf8', hasBom};
	return setting ? {name: setting, hasBom} : {name: guess(bytes), hasBom, isGuessed: true};
}

/** The text of a file, with its line endings as they are. `setting` takes the place of a guess. */
export function decode(bytes: Buffer, setting?: string): {text: string; encoding: Encoding} {
	const encoding = detect(bytes, setting);
	const evenBytes = bytes.subarray(0, bytes.length & ~1);
	const unicode: Record<string, () => string> = {
		utf8: () => bytes.toString(),
		utf16le: () => evenBytes.toString('utf16le'),
		utf16be: () => Buffer.from(evenBytes).swap16().toString('utf16le'),
	};
	const text = unicode[encoding.name]?.() ?? decodeByLine(bytes, encoding.name);
	if (text.includes('\0')) throw new UserError(binaryAdvice);
	return {text: text.replace(/^\ufeff+/, ''), encoding};
}

/** Characters that the encoding lacks come out as `?`. */
export function encode(text: string, {name, hasBom}: Encoding): Buffer {
	if (name === western) {
		const toByte = (character: string): string =>
			windowsExtras.includes(character) ? String.fromCharCode(0x80 + windowsExtras.indexOf(character)) : '?';
		return Buffer.from(text.replaceAll(/[\u0100-\uffff]/g, toByte), 'latin1');
	}
	if (!/^utf(?:8|16[lb]e)$/.test(name)) return loadLibrary('iconv-lite').encode(text, name);
	const bytes = Buffer.from(hasBom ? `\ufeff${text}` : text, name === 'utf8' ? 'utf8' : 'utf16le');
	return name === 'utf16be' ? bytes.swap16() : bytes;
}

export function withUnixLineEndings(text: string): string {
	return text.includes('\r') ? text.replaceAll(/\r\n?/g, '\n') : text;
}

/** The name by which we know an encoding, if we do. */
export function encodingNamed(written: string): string | undefined {
	const name = written.toLowerCase();
	if (/^utf-?8$/.test(name)) return 'utf8';
	if (/^(?:(?:windows|cp)-?1252|latin-?1|iso-?8859-1)$/.test(name)) return western;
	return /^(?!utf|ucs|hex|base64|binary)\w/.test(name) && loadLibrary('iconv-lite').encodingExists(name)
		? name
		: undefined;
}

/** What text in an older encoding was taken for, before that encoding was known. */
export function misreadAsWestern(text: string, encoding: Encoding): string {
	return decodeWindows(encode(text, encoding));
}
