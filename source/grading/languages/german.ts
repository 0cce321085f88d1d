import type {Language} from './language.js';

export const german: Language = {
	code: 'de',
	looksLike:
		/[äöüß]|sch|tz|pf|^(?:ge|ver|zu)...|(?:ung|heit|keit|chen|lich|[^aeiou]en|[^aeiou]e[lr]n|[^aeiou]te?st|[^aeiou]tet|cht)$|^(?:der|die|das|eine?|ich|und|nicht)$/,
	letters: 'üäöß',
	articles: ['der', 'die', 'das', 'den', 'dem', 'des', 'ein', 'eine', 'einen'],
	// bleiben and blieben
	tellingLetters: /(?:ie|ei)[bdghsß](?:en?|e?s?t)?$/,
};
