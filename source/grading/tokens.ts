import {collapseSpaces} from '../support/text.js';

/** A piece of an answer that carries meaning. Only a `word` can hold a slip. */
export type Token = {kind: 'word' | 'number' | 'symbol'; text: string; written: string};

export const superscripts = /[⁰¹²³⁴-⁾ⁱⁿᵃᵇᶜᵈᵉᶠᵍʰʲᵏˡᵐᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬ-ᵂ]+/g;

/** `2ⁿ⁺¹` is `2^(n+1)`, and the ending of `1ˢᵗ` is no power. */
function lowered(raised: string): string {
	const text = raised.normalize('NFKC');
	if (/^(?:st|nd|rd|th|er|re|eme)$/.test(text)) return text;
	return /^(?:[−+]?(?:\d+|.)|\d*[−+]|\(.*\))$/.test(text) ? `^${text}` : `^(${text})`;
}

/** Brackets set off by spaces around words, as in `Mercury (planet)`. Those in a formula are no aside. */
export const asides = /(?<=^|[^=+*/^<>-] )\(([^()=+*^<>]{1,200})\)(?=$|[.,;:!?]| [^=+*/^<>-])/g;

/** One spelling for characters that look or mean the same. */
export function tidy(text: string): string {
	return collapseSpaces(
		text
			.replaceAll(/[\u00ad\u200b-\u200f\u2060\ufeff™®]|\ufe0f/g, '')
			// Unicode's own folding would turn 2² into 22 and 1½ into 11/2.
			.replaceAll(superscripts, lowered)
			.replaceAll(/[₀-₉ₐ-ₜᵢ-ᵥⱼ]+[₊₋][₀-₉ₐ-ₜᵢ-ᵥⱼ₊₋]+/g, '_($&)')
			.replaceAll(/[¼-¾⅐-⅞]/g, ' $&')
			.replaceAll(/[‘’‚‛ʼʻ´′]/g, "'")
			.replaceAll(/[“”„«»″「」『』]/g, '"')
			.normalize('NFKC')
			.replaceAll(/[‐-―−]/g, '-')
			.replaceAll('⁄', '/'),
	);
}

const pieces =
	/(?<flag>(?<!\S)-{1,2}[a-zA-Z][\w-]*)|(?<number>(?:[1-9]\d{0,2}(?:,\d{3}| 000)+(?!\d)|\d+|(?<![\p{L}\d.])(?=\.\d))(?:\.\d+)*)|(?<word>\p{L}[\p{L}\p{M}]*(?:'[\p{L}\p{M}]+)*)|\.{3}|::|\S/gu;

type Surroundings = {before: string; after: string};

const letterAtEnd = /[\p{L}\p{M}]$/u;
const letterAtStart = /^\p{L}/u;
const operandAtEnd = /(?:\d|(?<![\p{L}'])\p{L})$/u;

function isSentencePunctuation(mark: string, {before, after}: Surroundings): boolean {
	if (/[,¿¡。、،؟।]/.test(mark)) return true;
	if (!/^(?:\.{3}|[.;:!?])$/.test(mark)) return false;
	// 3:30, then a command such as :wq!, then a factorial.
	if (/\d$/.test(before) && /^\d/.test(after)) return false;
	if (/(?:^| )[:./]\S*$/.test(before) && mark === '!') return false;
	if (mark === '!' && operandAtEnd.test(before) && !/(?:\p{L}{2} (?:\d+|[A-Z])|[^\p{Script=Latin}\d])$/u.test(before))
		return false;
	const startsWord = /(?:^| )$/.test(before);
	// French puts a space before these; a dot on its own, as in `git add .`, is an argument.
	if (startsWord) return mark === '...' || (before !== '' && mark !== '.' && /^(?: |$)/.test(after));
	return /[\p{L}\p{M}\d)\]"'.!?%+#]$/u.test(before) && !/(?:^| )\.$/.test(before) && !after.startsWith('=');
}

function isJoiningHyphen({before, after}: Surroundings): boolean {
	const isSpaced = before.endsWith(' ') && after.startsWith(' ');
	if (isSpaced) return /\p{L}{2}\S? $/u.test(before) || /^ \p{L}{2}/u.test(after);
	// A trailing hyphen on a short word is a sign, as in the blood group AB-.
	if (/^(?: |$)/.test(after)) return /\p{L}{3}$/u.test(before);
	if (/(?:^|[^\p{L}])[a-z]$/u.test(before) && /^(?:\d|[a-z](?!\p{L}))/u.test(after)) return false;
	return letterAtEnd.test(before) || (letterAtStart.test(after) && /[\d.'"]$/.test(before));
}

/** In 5' or f'(x) the mark is a unit or a prime, unless it closes a quotation. */
function isQuotationMark({before, after}: Surroundings, isInQuotation: boolean): boolean {
	return isInQuotation || letterAtStart.test(after) || !operandAtEnd.test(before.replace(/'+$/, ''));
}

function token(kind: Token['kind'], written: string, text = written): Token {
	return {kind, text, written};
}

/**
 * The meaningful pieces of a tidy text. Sentence punctuation is always dropped. Hyphens, apostrophes,
 * quotation marks and the brackets of an aside are dropped unless `keepsMarks`.
 */
export function tokenize(tidyText: string, keepsMarks = false): Token[] {
	const text = tidyText.replaceAll(asides, '$1');
	// Without a letter or a digit, as in Morse code, the marks are the answer.
	if (!/[\p{L}\d]/u.test(text)) return text === '' ? [] : [token('symbol', text)];
	const tokens: Token[] = [];
	let isInQuotation = false;
	for (const {0: piece, index, groups} of text.matchAll(pieces)) {
		const end = index + piece.length;
		const around = {before: text.slice(Math.max(0, index - 12), index), after: text.slice(end, end + 3)};
		if (groups?.word) {
			const lower = piece.toLowerCase().replaceAll('i\u0307', 'i').replaceAll('ς', 'σ');
			tokens.push(token('word', piece, keepsMarks ? lower : lower.replaceAll("'", '')));
		} else if (groups?.number) {
			tokens.push(token('number', piece, piece.replaceAll(/[, ]/g, '').replace(/^\./, '0.')));
		} else if (groups?.flag) {
			// The case of a short option matters: -p is not -P. The space keeps `-a b` apart from `-ab`.
			tokens.push(token('symbol', piece, `${piece.length > 4 ? piece.toLowerCase() : piece} `));
		} else if (keepsMarks) {
			if (!isSentencePunctuation(piece, around)) tokens.push(token('symbol', piece));
		} else if (piece === '&' && /[\p{L}\d.,] ?$/u.test(around.before) && /^ ?[\p{L}\d]/u.test(around.after)) {
			tokens.push(token('word', piece, 'and'));
		} else if (piece === '"' || piece === "'") {
			if (!isQuotationMark(around, isInQuotation)) tokens.push(token('symbol', piece));
			isInQuotation = /(?:^|[ (])$/.test(around.before);
		} else if (!(piece === '-' ? isJoiningHyphen(around) : isSentencePunctuation(piece, around))) {
			tokens.push(token('symbol', piece));
		}
	}
	return tokens;
}

/** Tokens as one string in which spacing is gone, except between numbers: `1 1/2` is not `11/2`. */
export function joinTokens(tokens: readonly Token[]): string {
	return tokens
		.map(({kind, text}, index) => (kind === 'number' && tokens[index - 1]?.kind === 'number' ? ` ${text}` : text))
		.join('');
}
