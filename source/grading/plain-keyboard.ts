// The same word, as a keyboard without its letters writes it.

/** Each letter, and the pattern of what may stand for it. */
const standIns: Record<string, string> = {
	ä: 'ae',
	ö: 'oe',
	ü: 'ue',
	ß: 'ss',
	œ: 'oe',
	æ: 'ae',
	ø: 'oe',
	å: 'aa',
	ō: 'o[ou]',
	ū: 'uu',
	ā: 'aa',
	ē: 'e[ei]',
	ī: 'ii',
	ё: 'е',
};

/** Arabic and Hebrew vowel marks, and the stress on a Cyrillic vowel. They are optional, but must be right if typed. */
const optionalMark = /[\u064b-\u0652\u0670\u0640\u0591-\u05c7]|(?<=\p{Script=Cyrillic})[\u0300\u0301]/gu;

export function hasOptionalMarks(word: string): boolean {
	return word.search(optionalMark) !== -1;
}

/** Both are words in lower case. */
export function isPlainSpelling(typed: string, word: string): boolean {
	if (/^[a-z]*$/.test(word) || word.length > 100) return false;
	// An answer that has no marks says nothing against those that are typed.
	const guess = hasOptionalMarks(word) ? typed : typed.replaceAll(optionalMark, '');
	const pattern = word
		.replaceAll(optionalMark, '$&?')
		.replaceAll(/\p{L}/gu, letter => (standIns[letter] ? `(?:${letter}|${standIns[letter]})` : letter));
	return new RegExp(`^${pattern}$`, 'u').test(word.includes('ё') ? guess : guess.replaceAll('ё', 'е'));
}
