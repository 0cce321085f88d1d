import type {Language} from './language.js';

export const spanish: Language = {
	code: 'es',
	looksLike:
		/ñ|ción|[áíóú].*[nsoa]$|ó$|^ll|(?:ar|ad[oa]s?|id[oa]s?|dad|amos|emos|ando|iendo|aban?|aron|illo|ill?as|ero|[^aeiou]os)$|^(?:el|los|las|y|del|por|muy)$/,
	letters: 'óíáéñúü¿¡',
	articles: ['el', 'la', 'los', 'las', 'un', 'una', 'unos', 'unas'],
	// habló, hablé, hablará, hablarás, hablaréis, habláremos, está
	tellingAccent: /[óé]$|rá[sn]?$|réis$|[áé]re(?:is|mos)$|^est[áé][sn]?$/,
	// pero and perro, polo and pollo
	tellingLetters: /^.{0,4}(?:rr|ll).{0,2}$/,
};
