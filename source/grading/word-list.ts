import {readFileSync} from 'node:fs';
import {lazy} from '../support/collections.js';
import {packageFile} from '../support/package-files.js';
import type {Token} from './tokens.js';

/** `regional` is a word spelled so only in British or only in American English. */
type WordKind = 'word' | 'regional' | 'name';

const kinds: Record<string, WordKind> = {'': 'word', r: 'regional', n: 'name'};

// Sorted lines of `word` or `word<tab>kind`, made by the build. Searching the text beats building a Set of it.
const list = lazy(() => readFileSync(packageFile('dist', 'words.txt'), 'utf8'));

/** What the English list holds this lower-case word as, if at all. */
export function lookUp(word: string): WordKind | undefined {
	const text = list();
	let low = 0;
	let high = text.length;
	while (low < high) {
		const start = text.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
		const end = text.indexOf('\n', start);
		const [entry = '', kind = ''] = text.slice(start, end).split('\t');
		if (entry === word) return kinds[kind];
		if (entry < word) low = end + 1;
		else high = start;
	}
	return undefined;
}

/** The list leaves out possessives and contractions, so those are looked up by their stem. */
export function isListed(word: Token): boolean {
	return !!(
		lookUp(word.text) ??
		lookUp(
			word.written
				.toLowerCase()
				.replace(
					/(?<=^(?:do|does|did|is|are|was|were|ha[sd]|have|\w+ould|must|need))n't$|(?<!n)'\w{1,2}$|'[^t]\w?$/,
					'',
				),
		)
	);
}

export function isPlainEnglish(word: string): boolean {
	return lookUp(word.toLowerCase()) !== undefined;
}
