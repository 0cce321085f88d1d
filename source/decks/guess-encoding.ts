import {loadLibrary} from '../support/libraries.js';

export const western = 'windows-1252';

/** The letters beyond ASCII of French, German, Spanish, Portuguese, Italian, the Nordic languages, Dutch and Icelandic. */
const alphabets = [
	'àâæçéèêëîïôœùûüÿ',
	'äöüßé',
	'áéíóúüñ',
	'áàâãçéêíóôõúü',
	'àèéìíòóù',
	'åæøé',
	'åäöéšž',
	'éèëïöüó',
	'áðéíóúýþæö',
];

/** Whether text that was decoded as Windows-1252 reads as one Western language. The detector often takes that for another. */
function readsAsWestern(text: string): boolean {
	const signs = /(?<=\P{L}|^)[¡¿«‚„£¥§©±¼-¾¬]|[»°²®™ºªµ](?!\p{L}{2})|(?<=m)³|[‘’“”–—…•·×÷€´\u00a0]/gu;
	const rest = text.toLowerCase().replaceAll(signs, ' ');
	const letters = [...new Set(rest.match(/[^\0-\x7f]/g))];
	return !/[^\0-\x7f]{3}/.test(rest) && alphabets.some(alphabet => letters.every(letter => alphabet.includes(letter)));
}

/** The encodings that decks are found in, by the detector's names for them. Rarer ones would win by chance on a short file. */
const common: ReadonlyArray<[RegExp, string]> = [
	[/^(?:windows-?|cp)1251$/, 'windows-1251'],
	[/^(?:windows-?|cp)1250$/, 'windows-1250'],
	[/^(?:windows-?|cp)1252$|^iso-?8859-15?$/, western],
	[/^(?:windows-?|cp)1253$|^iso-?8859-7$/, 'windows-1253'],
	[/^(?:windows-?|cp)1254$|^iso-?8859-9$/, 'windows-1254'],
	[/^(?:windows-?|cp)1255$|^iso-?8859-8$/, 'windows-1255'],
	[/^(?:windows-?|cp)1256$/, 'windows-1256'],
	[/^(?:windows-?|cp)1257$|^iso-?8859-13$/, 'windows-1257'],
	[/^(?:windows-?|cp)1258$/, 'windows-1258'],
	[/874$|^tis-?620$/, 'windows-874'],
	[/^iso-?8859-2$/, 'iso-8859-2'],
	[/^koi8-r$/, 'koi8-r'],
	[/^koi8-u$/, 'koi8-u'],
	[/^(?:ibm|cp)866$/, 'cp866'],
	[/^cp932$|^shift.?jis/, 'shift_jis'],
	[/^euc.?(?:jp|jis)/, 'euc-jp'],
	[/^gb/, 'gb18030'],
	[/^big5|^cp950$/, 'big5'],
	[/^euc.?kr$|^cp949$/, 'euc-kr'],
];

/** The likeliest encoding of bytes that are not UTF-8. `asWestern` is what they give as Windows-1252. */
export function guessEncoding(bytes: Buffer, asWestern: string): string {
	if (readsAsWestern(asWestern)) return western;
	for (const {encoding} of loadLibrary('jschardet').detectAll(bytes, {minimumThreshold: 0})) {
		const match = common.find(([names]) => names.test(encoding?.toLowerCase() ?? ''));
		if (match) return match[1];
	}
	return western;
}
