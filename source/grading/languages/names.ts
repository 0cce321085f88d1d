import {foldLetters} from '../../support/text.js';
import {slipCost} from '../slip-cost.js';

/** Each language's ISO 639 code, then the names that people give it. */
const names = `en english ingles anglais englisch inglese engels английский 英語 英语 영어 en, es spanish espanol espagnol
	spanisch spagnolo es, fr french francais frances franzosisch francese frans fr, de german deutsch aleman allemand
	tedesco duits de, it italian italiano italien italienisch it, pt portuguese portugues pt, nl dutch nederlands nl,
	ru russian русский ru, ja japanese 日本語 ja jp, zh chinese mandarin 中文 zh, ko korean 한국어 ko, pl polish polski pl,
	sv swedish svenska, no norwegian norsk, da danish dansk, fi finnish suomi, tr turkish turkce, el greek, la latin,
	ar arabic, he hebrew, hi hindi, cs czech, hu hungarian magyar, ro romanian, uk ukrainian, vi vietnamese, th thai,
	id indonesian, fa persian farsi, sw swahili, ga irish, cy welsh, ca catalan, tl tagalog, eo esperanto, yue cantonese`;

const codes = new Map(
	names.split(/,\s+/).flatMap(entry => {
		const [code = '', ...words] = entry.split(/\s+/);
		return words.map(word => [foldLetters(word), code] as const);
	}),
);

/** The code of the language that a word names. The word has no capitals or accents. */
export function languageCalled(word: string): string | undefined {
	return codes.get(word);
}

/** The codes, with a comma between, in `Spanish`, `pt-BR` or `en, es`. Nothing if there are more than two, or if one is no language. */
export function languagesNamedBy(text: string): string | undefined {
	const found = foldLetters(text)
		.split(/\s*(?:,|->|→|\/)\s*/)
		.map(word => languageCalled(word) ?? /^[a-z]{2,3}(?:[-_][a-z\d]{2,4})?$/.exec(word)?.[0].replace('_', '-'));
	return found.length <= 2 && found.every(code => code !== undefined) ? found.join() : undefined;
}

export function isNearlyLanguage(text: string): boolean {
	return [...codes.keys()].some(name => name.length > 4 && slipCost(foldLetters(text.slice(0, 30)), name) <= 1.5);
}
