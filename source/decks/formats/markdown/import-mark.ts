// The front matter by which a file tells, under any name, that an import wrote it.

import type {ImportMark} from '../../parsed-deck.js';
import type {Splice} from '../../splices.js';

/** Version 1 has no line for its version. Version 3 ties each entry to its note in Anki. */
export const importVersion = 3;

const versionLine = `import-version: ${importVersion}`;

export function importMarkLines(deck: string): string[] {
	return [`anki-deck: ${JSON.stringify(deck)}`, versionLine];
}

export function importMarkIn(frontMatter: string): ImportMark | undefined {
	const written = /^anki-deck: (.*)/m.exec(frontMatter)?.[1]?.trim();
	if (written === undefined) return undefined;
	const version = /^import-version: (.*)/m.exec(frontMatter)?.[1];
	return {
		deck: written.replace(/^(["'])(.*)\1$/, '$2').replaceAll(/\\(["\\])/g, '$1'),
		version: version ? Number(version) || 2 : 1,
	};
}

/** For a text that has such front matter. */
export function markingAsCurrent(text: string): Splice {
	const old = /^import-version: .*/m.exec(text.slice(0, text.indexOf('\n---', 3)));
	if (old) return {start: old.index, end: old.index + old[0].length, text: versionLine};
	const at = text.search(/^anki-deck: /m);
	return {start: at, end: at, text: `${versionLine}\n`};
}
