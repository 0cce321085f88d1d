import type {Language} from './language.js';

export const french: Language = {
	code: 'fr',
	looksLike:
		/[èêëîïûœ]|é[es]*$|^é|eau|oi[rnst]|(?:eu[rx]|euse|ez|ais|ait|aient|ons|ement|que|aire|elle|ille|[^aeiou]re|[^aeiou]ai)s?$|^(?:les?|une|des|du|je|vous|est|et)$|^[ldj]'/,
	letters: 'éèàêçôîûâùëïœ',
	articles: ['le', 'la', 'les', "l'", 'un', 'une', 'des', 'du'],
	// parlé, parlés, finît
	tellingAccent: /és?$|[âîû]t$/,
	// poison and poisson, courait and courrait
	tellingLetters: /^(?:poi|de|cou|bai|ba|ca|ro)ss|(?:cou|mou|qué?e?)rr/,
};
