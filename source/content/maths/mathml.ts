// TeX into a MathML tree, by temml.

import {loadLibrary} from '../../support/libraries.js';

/** A leaf has `text`, and any other element `children`. */
export type Element = {name: string; attributes: Record<string, string | undefined>; children: Element[]; text: string};

/** What is drawn of a gap stands between these two characters, which take no room. */
export const markStart = '\ue000';
export const markEnd = '\ue001';

export const markColour = '#010203';

export function withoutMarks(text: string): string {
	return text.replaceAll(/[\ue000\ue001]/g, '');
}

/** Anything larger stays as source. Drawing is recursive, and a macro can multiply its input. */
const limits = {tex: 5000, mathml: 200_000, depth: 80};

function toTree(mathml: string): Element {
	const root: Element = {name: 'mrow', attributes: {}, children: [], text: ''};
	const open = [root];
	const {Parser} = loadLibrary('htmlparser2');
	const handlers = {
		onopentag(name: string, attributes: Element['attributes']): void {
			const element = {name, attributes, children: [], text: ''};
			open.at(-1)?.children.push(element);
			if (open.push(element) > limits.depth) throw new RangeError('too deep');
		},
		ontext(text: string): void {
			const isMarked = open.some(({attributes}) => attributes.style?.includes(markColour));
			const seen = text
				.replaceAll(/\p{Variation_Selector}|[\u200b\u2062-\u2064]/gu, '')
				.replaceAll(/\s/g, ' ')
				.replaceAll('\\', '∖');
			(open.at(-1) as Element).text += isMarked && /[^\u2061]/.test(seen) ? markStart + seen + markEnd : seen;
		},
		onclosetag: () => open.pop(),
	};
	new Parser(handlers, {xmlMode: true}).end(mathml);
	return root;
}

/** Nothing for TeX that is wrong, or that uses a command which is not known. */
export function parseTex(tex: string, macros: Readonly<Record<string, string>> = {}): Element | undefined {
	if (tex.length > limits.tex) return undefined;
	// Outside an environment temml would pass over a line break.
	const source =
		tex.includes('\\\\') && !/\\(?:begin|substack)/.test(tex)
			? `\\begin{aligned}${tex.includes('&') ? tex : `&${tex.replaceAll('\\\\', '$&&')}`}\\end{aligned}`
			: tex;
	const temml = loadLibrary('temml').default;
	try {
		// It adds what the formula defines to the object that it is given.
		const mathml = temml.renderToString(source, {
			displayMode: true,
			throwOnError: true,
			wrap: 'none',
			macros: {...macros},
		});
		return mathml.length > limits.mathml || mathml.includes('#b22222') ? undefined : toTree(mathml);
	} catch {
		return undefined;
	}
}
