import type {Language} from './language.js';

export const portuguese: Language = {
	code: 'pt',
	looksLike:
		/[ãõ]|ç[aoõãu]|[êôâ].*[aosm]$|[ln]h|(?:dade|[^aeiou]ou|[ai]ram|avam?|[ai]rem|eir[oa]s?|[áêí]reis|ámos|ei)$|^(?:os|uma?|do|da|não|você)$/,
	letters: 'ãçáéíóêõúâôà',
	articles: ['o', 'a', 'os', 'as', 'um', 'uma'],
	// falará, falarás, faláreis, falámos, está
	tellingAccent: /rás?$|[áêí]r(?:eis|amos|emos)$|ámos$|^estás?$|[êíôó]$/,
	tellingLetters: /^.{0,4}rr.{0,2}$/,
};
