// Tags, categories and decks are paths of names. A search finds a path by any run of its names.

import {foldLetters} from '../support/text.js';
import type {NameKind, Pattern} from './parse.js';

/** Without regard to case, accents, spaces or underscores, and with one way to set names apart. */
function simplified(text: string): string {
	return foldLetters(text)
		.replaceAll('::', '/')
		.replaceAll(/[\s_]+/g, '')
		.replaceAll(/(?<=^|\/)#+/g, '');
}

/** As `/step/heart/` for `#Step::Heart`. */
export function pathKey(path: string): string {
	return `/${simplified(path)}/`;
}

/** Whether the pieces stand in the text in their order. */
export function holdsInOrder(text: string, pieces: Pattern): boolean {
	let from = 0;
	return pieces.every(piece => {
		const at = text.indexOf(piece, from);
		from = at + piece.length;
		return at !== -1;
	});
}

/**
 * Tests for the keys of paths, of which the first that finds any counts: whole names, and else any part of a name.
 * A pattern that starts with `/` has only the first, and from the top.
 */
export function testsFor(pattern: Pattern): Array<(key: string) => boolean> {
	const pieces = pattern.map(simplified);
	const isFromTop = pieces[0]?.startsWith('/');
	const closed = pieces.with(-1, `${pieces.at(-1)?.replace(/\/$/, '')}/`);
	if (isFromTop) return [key => key.startsWith(closed[0] as string) && holdsInOrder(key, closed)];
	const whole = closed.with(0, `/${closed[0]}`);
	return [key => holdsInOrder(key, whole), key => holdsInOrder(key, pieces)];
}

/** The names in a path, from the top. A category's may have a slash in it. */
export function namesIn(path: string, kind: NameKind): string[] {
	const names = path.split(kind === 'category' ? '::' : /::|\//).filter(name => name.trim() !== '');
	return names.length > 0 ? names : [path];
}
