import type {Setting} from './compare-words.js';
import {isEnglish, languages} from './languages/index.js';
import type {Token} from './tokens.js';
import {isListed, lookUp} from './word-list.js';

/** After these, `A` is a note, a blood group or a variable. */
const afterLetterA = /^(?:major|minor|sharp|flat|positive|negative|and|or|plus|minus|times|squared|cubed)$/;

/** Without a leading English article, or the `to` of a verb. */
export function withoutParticle(tokens: readonly Token[], text: string, setting: Setting): readonly Token[] {
	const [first, next] = tokens;
	if (!first || !next || next.kind === 'symbol' || !/^\W?(?:the|an?|to) /i.test(text)) return tokens;
	if (first.text === 'the') return tokens.slice(1);
	if (first.text === 'to')
		return next.text === next.written && isListed(next) && !/^(?:the|an?|me|you|him|her|us|them|it)$/.test(next.text)
			? tokens.slice(1)
			: tokens;
	if (afterLetterA.test(next.text) && tokens.length <= 3) return tokens;
	// `A` also names a letter (A B C), and is a word in other languages (a veces).
	if (next.text.length < 2) return tokens;
	if (next.kind === 'number' || next.written !== next.text || isListed(next)) return tokens.slice(1);
	const language = setting.language();
	return (language ? isEnglish(language) : first.written === 'A') ? tokens.slice(1) : tokens;
}

const anyArticle = /^(l'(?=\p{L})|\p{L}{1,5} )(.+)$/iu;

/** A tidy text as its article in another language, and the rest. With no language known, those of two letters or more count. */
export function articleAndNoun(text: string, setting: Setting): {article: string; noun: string} | undefined {
	const [, written = '', noun = ''] = anyArticle.exec(text) ?? [];
	const article = written.trim().toLowerCase();
	const owners = languages.filter(({articles}) => articles?.includes(article));
	if (owners.length === 0) return undefined;
	const language = setting.language();
	const isArticle = language
		? language.articles?.includes(article)
		: !/^(?:.|as)$/.test(article) && (lookUp(noun.toLowerCase()) === undefined || written === written.toLowerCase());
	return isArticle ? {article, noun} : undefined;
}
