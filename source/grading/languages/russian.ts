import type {Language} from './language.js';

export const russian: Language = {
	code: 'ru',
	looksLike: /[а-яё]/,
	letters: 'ёй',
};
