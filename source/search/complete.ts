// Completes a tag as it is typed.

import {uniqBy} from 'es-toolkit';
import {withParentTags} from '../model/tags.js';
import {lazy} from '../support/collections.js';
import {compareText} from '../support/text.js';
import {pathKey} from './names.js';
import {quoted} from './parse.js';

/** Gives the likeliest paths for a part of one. */
export type TagFinder = (typed: string) => string[];

const mostOffered = 50;

/** Of a match from `start` to `end` in a path's key. The best is 0. */
function rankOf(key: string, start: number, end: number): number {
	const isInLastName = key.indexOf('/', end) === key.length - 1;
	if (!isInLastName) return 3;
	const startsName = key[start - 1] === '/';
	if (!startsName) return 2;
	const cutsNumber = /^\d\d/.test(key.slice(end - 1));
	return cutsNumber ? 1 : 0;
}

/** First come the tags whose last name starts with what was typed, then those that have it anywhere. Short ones lead. */
export function tagFinder(tags: () => readonly string[]): TagFinder {
	const paths = lazy(() => {
		const all = [...new Set(tags().flatMap(withParentTags))].map(path => ({path, key: pathKey(path)}));
		const sorted = all.sort((one, other) => one.key.length - other.key.length || compareText(one.key, other.key));
		return uniqBy(sorted, ({key}) => key);
	});
	return typed => {
		const wanted = pathKey(typed).slice(1, -1);
		const ranks: string[][] = [[], [], [], []];
		for (const {path, key} of paths()) {
			// The match must end before the key's closing slash.
			const at = key.lastIndexOf(wanted, key.length - 1 - Math.max(1, wanted.length));
			if (at !== -1) ranks[rankOf(key, at, at + wanted.length)]?.push(path);
		}
		return ranks.flat().slice(0, mostOffered);
	};
}

/** What the text may become, each with the tag to show for it. */
export type Completer = (text: string) => Array<{label: string; text: string}>;

/** For a search that ends in a tag. */
export function searchCompleter(find: TagFinder): Completer {
	return text => {
		const tag = /(?<=^|[\s(-])(?:#|tag:)(?:"([^"]*)|([^\s"()*]*))$/i.exec(text);
		if (!tag) return [];
		return find(tag[1] ?? tag[2] ?? '').map(path => ({
			label: path,
			text: `${text.slice(0, tag.index)}#${quoted(path.replace(/^#+/, ''))}`,
		}));
	};
}
