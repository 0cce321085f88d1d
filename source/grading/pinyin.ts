import type {Comparison} from './verdict.js';

const toneMarks = '\u0304\u0301\u030c\u0300';

/** From 1 to 4, and 0 for what is no tone mark. */
const toneOf = (mark: string): number => toneMarks.indexOf(mark) + 1;

/** `ni3 hao3` for `nǐ hǎo`. Nothing unless the guess has tone numbers and the answer's letters. */
export function comparePinyin(guess: string, answer: string): Comparison | undefined {
	if (!/[a-zü:][1-5]/i.test(guess) || !/^[\p{Script=Latin}\P{L}]*$/u.test(answer)) return undefined;
	const simplify = (text: string): string =>
		text
			.toLowerCase()
			.normalize('NFD')
			.replaceAll(/u\u0308|u:/g, 'v')
			.replaceAll(/[^a-z\d\p{M}]/gu, '');
	const typed = simplify(guess);
	const marked = simplify(answer);
	if (!/\p{M}/u.test(marked) || typed.replaceAll(/\d/g, '') !== marked.replaceAll(/\p{M}/gu, '')) return undefined;
	// A number ends its syllable, and one with the neutral tone may have none.
	const pattern = marked.replaceAll(
		/(\p{M})([aeiouv]{0,2}(?:ng?|r)?r?)|[a-z]/gu,
		(letter, mark?: string, rest = '') => {
			if (!mark) return letter;
			const optionalTone = `(?:${toneOf(mark)})?`;
			return [...rest].map(next => optionalTone + next).join('') + optionalTone;
		},
	);
	const tones = [...marked].map(toneOf).filter(tone => tone > 0);
	const sounded = typed.replaceAll(/[05]/g, '');
	const hasSameTones = sounded.replaceAll(/\D/g, '') === tones.join('');
	return {outcome: hasSameTones && new RegExp(`^${pattern}$`).test(sounded) ? 'right' : 'close'};
}
