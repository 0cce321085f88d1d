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
			const at = key.lastIndexOf(wanted, key.length - 2 - Math.max(0, wanted.length - 1));
			if (at === -1) continue;
			const isInLastName = key.indexOf('/', at + wanted.length) === key.length - 1;
			const cutsNumber = /^\d\d/.test(key.slice(at + wanted.length - 1));
			const rank = !isInLastName ? 3 : key[at - 1] !== '/' ? 2 : Number(cutsNumber);
			ranks[rank]?.push(path);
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
