// Parts as the HTML of an Anki field.

import {gapMark, isDisplayMaths, type Part, type PartOf, type Parts, textOf} from '../parts.js';
import {textToHtml} from './from-text.js';
import {structureToHtml} from './structure.js';

export type HtmlWriters = {
	/** The name that a picture or a sound has in Anki's media folder. */
	nameOf(media: PartOf<'picture' | 'sound'>): string;
	/** Wraps what the next gap hides. */
	gap?(hidden: string, hint?: string): string;
};

function partToHtml(part: Part, writers: HtmlWriters): string {
	const inner = (parts: Parts): string => toHtml(parts, writers);
	switch (part.kind) {
		case 'text':
			return textToHtml(part.text);
		case 'maths': {
			// Two braces would end a gap, and a tag would end the formula.
			const tex = (text: string): string =>
				textToHtml(text.replaceAll(/\s+/g, ' ').replaceAll(/\}(?=\})|\{(?=\{)/g, '$& '));
			const pieces = part.parts.map(piece =>
				piece.kind === 'gap'
					? (writers.gap?.(tex(textOf(piece.parts)).replace(/\}$/, '} '), piece.hint) ?? gapMark)
					: tex(textOf([piece])),
			);
			const source =
				textToHtml(definitionsFor(textOf(part.parts, {gap: ({parts}) => textOf(parts)}), part.macros)) +
				pieces.join('');
			return isDisplayMaths(part) ? `\\[${source}\\]` : `\\(${source}\\)`;
		}
		case 'gap':
			return writers.gap?.(inner(part.parts), part.hint) ?? gapMark;
		case 'picture':
			return `<img src="${textToHtml(writers.nameOf(part))}"${part.description ? ` alt="${textToHtml(part.description)}"` : ''}>`;
		case 'sound':
			return `[sound:${writers.nameOf(part)}]`;
		case 'speech':
			return part.text ? `[anki:tts lang=${part.language.replace('-', '_')}]${textToHtml(part.text)}[/anki:tts]` : '';
		case 'link':
			return /^https?:/.test(part.target)
				? `<a href="${textToHtml(part.target)}">${inner(part.parts)}</a>`
				: inner(part.parts);
		default:
			return structureToHtml(part, inner);
	}
}

/** Anki has no macros.tex, so a formula brings the macros that it uses. */
function definitionsFor(tex: string, macros: Readonly<Record<string, string>> = {}): string {
	const used = new Set(tex.match(/\\[a-zA-Z]+/g));
	let definitions = '';
	for (const name of used) {
		const body = Object.hasOwn(macros, name) ? (macros[name] as string) : undefined;
		if (body === undefined) continue;
		for (const inner of body.match(/\\[a-zA-Z]+/g) ?? []) used.add(inner);
		const count = Math.max(0, ...Array.from(body.matchAll(/#(\d)/g), ([, number]) => Number(number)));
		definitions += `\\def${name}${Array.from({length: count}, (_, index) => `#${index + 1}`).join('')}{ ${body.replaceAll(/\}(?=\})/g, '} ')} }`;
	}
	return definitions;
}

export function toHtml(parts: Parts, writers: HtmlWriters): string {
	return parts.map(part => partToHtml(part, writers)).join('');
}
