import {withNumerals} from '../number-words.js';
import {tokenize} from '../tokens.js';

const denominators = [
	'',
	'',
	'half halves',
	'third',
	'quarter fourth',
	'fifth',
	'sixth',
	'seventh',
	'eighth',
	'ninth',
	'tenth',
];
const scales: Record<string, number> = {thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12};

function decimal(text: string): number | undefined {
	if (/^[1-9]\d{0,2}(?:([, '])\d{3})(?:\1\d{3})*(?:\.\d+)?$/.test(text)) return Number(text.replaceAll(/[, ']/g, ''));
	if (/^[1-9]\d{0,2}(?:(?:\.\d{3}){2,}|(?:[. ]\d{3})+,\d+)$/.test(text))
		return Number(text.replaceAll(/[. ]/g, '').replace(',', '.'));
	// With a zero in front it is a code, such as 007.
	return /^(?:(?:0|[1-9]\d*)(?:[.,]\d+)?|\.\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

function inWords(text: string): number | undefined {
	const [, count = 'one', last = ''] = /^(?:(?:an?|(.+))[ -])?([a-z]+)$/.exec(text) ?? [];
	const denominator = denominators.findIndex(names => names.split(' ').includes(last.replace(/(?<!ve)s$/, '')));
	// `third` alone, and `twenty-third`, are no fractions.
	const isFraction = denominator > 1 && (/s$|half/.test(last) || /^(?:an?|one)[ -]/.test(text));
	const [token, ...rest] = withNumerals(tokenize(isFraction ? count : text));
	return token?.kind === 'number' && rest.length === 0
		? Number(token.text) / (isFraction ? denominator : 1)
		: undefined;
}

function unsigned(text: string): number | undefined {
	const [, mantissa = '1', power] =
		/^(?:(.+?) ?[x×*·⋅] ?)?10 ?(?:\^|\*\*) ?\(?([+-]?\d+)\)?$/.exec(text) ?? /^([\d.,]+)e([+-]?\d+)$/.exec(text) ?? [];
	if (power) return (decimal(mantissa) ?? Number.NaN) * 10 ** Number(power);
	const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
	if (top) return Number(whole) + Number(top) / Number(bottom);
	const [, count = '', scale = ''] = /^(\d.*?) ?([a-z]+)$/.exec(text) ?? [];
	if (Object.hasOwn(scales, scale)) return (decimal(count) ?? Number.NaN) * (scales[scale] as number);
	return decimal(text) ?? (/^[a-z -]+$/.test(text) ? inWords(text) : undefined);
}

/** The value of a tidy text that is one number, however it is written. */
export function numberIn(text: string): number | undefined {
	const [, sign, rest = ''] = /^(?:\+|(- ?|minus |negative ))?(.*)$/.exec(text.toLowerCase().trim()) ?? [];
	// Past this many digits, two numbers would round to one.
	const value = rest.replaceAll(/\D/g, '').length > 14 ? undefined : unsigned(rest);
	return Number.isFinite(value) ? (value as number) * (sign ? -1 : 1) : undefined;
}

export function isWithin(tidyText: string, [least, greatest]: readonly [number, number]): boolean {
	const value = numberIn(tidyText.slice(0, 100));
	return value !== undefined && value >= least && value <= greatest;
}
