import {hash} from 'node:crypto';
import {existsSync} from 'node:fs';
import {extname, join} from 'node:path';
import {collapseSpaces} from '../support/text.js';

/** Windows keeps these names for devices, whatever their ending. */
export function isDeviceName(name: string): boolean {
	return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(name);
}

/** A name that every system takes, that the loader doesn't skip, and that can't lead out of its folder. */
export function safeStem(title: string): string {
	const cleaned = collapseSpaces(title.replaceAll(/[\p{Cc}\p{Cf}\p{Cs}/\\:*?"<>|]/gu, ' ')).replace(/^[.~\s-]+/, '');
	const stem =
		[...cleaned]
			.slice(0, 50)
			.join('')
			.replace(/[. ]+$/, '') || 'deck';
	return isDeviceName(stem) ? `deck ${stem}` : stem;
}

/** Gives paths for new Markdown decks, each unlike any existing file's and, in any case, those it gave before. */
export function markdownPathsIn(folder: string): (title: string) => string {
	const taken = new Set<string>();
	const lastNumbers = new Map<string, number>();
	return title => {
		const stem = safeStem(title);
		for (let number = (lastNumbers.get(stem.toLowerCase()) ?? 0) + 1; ; number++) {
			const path = join(folder, `${stem}${number === 1 ? '' : ` ${number}`}.md`);
			if (taken.has(path.toLowerCase()) || existsSync(path)) continue;
			taken.add(path.toLowerCase());
			lastNumbers.set(stem.toLowerCase(), number);
			return path;
		}
	};
}

/** The name that a media file has here if its own differs from another's only in case, as most disks would make them one. */
export function nameApartFor(name: string): string {
	const ending = extname(name);
	return `${name.slice(0, name.length - ending.length)}~${hash('sha256', name).slice(0, 6)}${ending}`;
}
