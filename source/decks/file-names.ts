import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {collapseSpaces} from '../support/text.js';

/** A name that every system takes, that the loader doesn't skip, and that can't lead out of its folder. */
function safeStem(title: string): string {
	const cleaned = collapseSpaces(title.replaceAll(/[\p{Cc}\p{Cf}\p{Cs}/\\:*?"<>|]/gu, ' ')).replace(/^[.~\s-]+/, '');
	const stem =
		[...cleaned]
			.slice(0, 50)
			.join('')
			.replace(/[. ]+$/, '') || 'deck';
	return /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i.test(stem) ? `deck ${stem}` : stem;
}

/** A path for a new Markdown deck that neither an existing file nor one of `taken` has, in any case. */
export function unusedMarkdownPath(folder: string, title: string, taken: readonly string[] = []): string {
	for (let number = 1; ; number++) {
		const path = join(folder, `${safeStem(title)}${number === 1 ? '' : ` ${number}`}.md`);
		if (!existsSync(path) && !taken.some(other => other.toLowerCase() === path.toLowerCase())) return path;
	}
}
