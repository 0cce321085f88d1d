// Finds the text that ![[Page]], ![[Page#Heading]] and ![[Page#^block]] stand for.

import {basename, dirname} from 'node:path';
import {maxBy} from 'es-toolkit';
import {headingsIn} from '../../content/markdown-lines.js';
import {replaceEmbeds} from '../../content/wiki-links.js';
import type {Note} from '../../model/note.js';
import {groupBy, memoize, memoizeWeakly} from '../../support/collections.js';
import {excerpt} from '../../support/text.js';
import {outsideAdvice, staysInside} from '../boundary.js';
import {findDeckFiles} from '../folder.js';
import {withoutBookkeeping} from '../formats/markdown/bookkeeping.js';
import {limits} from '../limits.js';
import type {ParsedDeck} from '../parsed-deck.js';
import {report, warning} from '../problems.js';
import {readTextFile, type Stamp, stampOf} from '../read-bytes.js';

const keyOf = (path: string): string => path.normalize().toLowerCase().replaceAll('\\', '/').replace(/\.md$/, '');

/** None in a folder that is too large to search. Its embeds are then reported as not found. */
export function notePathsIn(root: string): string[] {
	try {
		return findDeckFiles(root).flatMap(({path}) => (/\.md$/i.test(path) ? path : []));
	} catch {
		return [];
	}
}

/** Gives the path of the note that a link names. Only notes under `root` can be found, the nearest to `from` first. */
export function noteFinder(root: string): (name: string, from: string) => string | undefined {
	const paths = notePathsIn(root);
	const byName = groupBy(paths, path => keyOf(basename(path)));
	return (name, from) => {
		const wanted = keyOf(name).replace(/^(?:\.{0,2}\/)+/, '');
		const matches = byName.get(basename(wanted))?.filter(path => keyOf(path).endsWith(`/${wanted}`)) ?? [];
		return maxBy(matches, path => (dirname(path) === dirname(from) ? 0 : -path.length));
	};
}

/** A link leaves out the signs that it can't hold. */
const simplify = (title: string): string => title.toLowerCase().replaceAll(/[\s#|^:[\]]/g, '');

/** The lines under the first heading of each name. */
const sectionsIn = memoizeWeakly((lines: readonly string[]) => {
	const sections = new Map<string, [start: number, end: number]>();
	const endsByLevel = Array<number>(7).fill(lines.length);
	for (const {title, level, index} of headingsIn(lines).reverse()) {
		sections.set(simplify(title), [index + 1, endsByLevel[level] as number]);
		endsByLevel.fill(index, level);
	}
	return sections;
});

function sectionOf(lines: readonly string[], anchor: string): readonly string[] | undefined {
	if (anchor.startsWith('^')) {
		const end = lines.findIndex(line => line.trimEnd().endsWith(anchor));
		const isItem = /^\s*(?:[-*+]|\d+\.) /.test(lines[end] ?? '');
		const start = isItem ? end : lines.findLastIndex((line, index) => index < end - 1 && line.trim() === '') + 1;
		return end === -1 ? undefined : lines.slice(start, end + 1);
	}
	const [start, end] = sectionsIn(lines).get(simplify(anchor)) ?? [];
	return start === undefined ? undefined : lines.slice(start, end);
}

function withBoldHeadings(lines: readonly string[]): string {
	const shown = lines.map(line => withoutBookkeeping(line, true));
	for (const {index, title} of headingsIn(shown)) shown[index] = `**${title}**`;
	return shown.join('\n').trim();
}

function readLines(path: string): string[] | undefined {
	try {
		return readTextFile(path)
			.replace(/^---\n.*?\n---\n/s, '')
			.split('\n');
	} catch {
		return undefined;
	}
}

/** The text of each embed in the notes, by its target. What an embedded note itself embeds stays a link. */
export function resolveEmbeds(
	parsed: ParsedDeck,
	path: string,
	root: string,
	find: (name: string) => string | undefined,
): {embeds: Map<string, string>; embedStamps: Map<string, Stamp>} {
	const embedStamps = new Map<string, Stamp>();
	const pathOf = memoize((name: string) => (name === '' ? path : find(name)));
	const isOutside = memoize((name: string) => {
		const found = pathOf(name) ?? path;
		return found !== path && !staysInside(found, root, dirname(path));
	});
	const linesOf = memoize((name: string) => {
		const found = pathOf(name);
		if (found === undefined || isOutside(name)) return undefined;
		embedStamps.set(found, stampOf(found));
		return readLines(found);
	});
	const faultOf = (target: string): string => {
		if (isOutside(target.split('#')[0] ?? '')) return outsideAdvice;
		return `${textOf(target) ? 'is too long' : 'was not found, or is empty'}; its name is shown`;
	};
	const embeds = new Map<string, string>();
	const textOf = memoize((target: string) => {
		const [name = '', ...anchors] = target.split('#');
		const lines = linesOf(name);
		const section = lines && anchors.length > 0 ? sectionOf(lines, anchors.at(-1) ?? '') : lines;
		return section && withBoldHeadings(section);
	});
	const resolve = ({line, question, answer, note = ''}: Note): void => {
		let room = limits.fieldLength;
		replaceEmbeds(`${question}\n${answer}\n${note}`, target => {
			// An attachment such as a PDF shows as its name.
			if (/\.(?:pdf|canvas|base|excalidraw|mp4|webm|mov)(?:#|$)/i.test(target)) return undefined;
			const text = textOf(target);
			room -= text?.length ?? 0;
			if (text && room >= 0) embeds.set(target, text);
			else report(parsed, warning(line, `the embedded "${excerpt(target)}" ${faultOf(target)}`));
			return undefined;
		});
	};
	parsed.notes.forEach(resolve);
	return {embeds, embedStamps};
}
