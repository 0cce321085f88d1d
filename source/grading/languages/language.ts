/** What grading knows of a language. Patterns are for single words in lower case. */
export type Language = {
	code: string;
	/** Matches many of its words, and few of other languages. */
	looksLike?: RegExp;
	/** Its letters that a US keyboard lacks, the commonest first. */
	letters?: string;
	articles?: readonly string[];
	/** Words whose accent is likely to be all that tells them from another form. */
	tellingAccent?: RegExp;
	/** Letters that make another word when they are swapped or doubled. */
	tellingLetters?: RegExp;
};

export const english: Language = {code: 'en'};

/** For a language that has no table of its own. */
export const unknownLanguage: Language = {code: '', tellingAccent: /\P{ASCII}$/u};
