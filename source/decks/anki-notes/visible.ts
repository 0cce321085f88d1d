// HTML without what its stylesheet keeps from being read. No script is run.

import type {ChildNode, Element} from 'domhandler';
import {loadLibrary} from '../../support/libraries.js';
import {concealmentOf, type Style, type Stylesheet} from './stylesheet.js';

/** A `blank` stretch takes its room on the card, as a blurred answer does. */
export type Sight = 'shown' | 'blank' | 'gone';

/** Gives what is to stand for a text or an attribute's value. `parent` is the element that holds it. */
export type TextWriter = (text: string, sight: Sight, parent: Element) => string;

const controls = /^(?:script|style|head|title|template|button|select|textarea|svg|canvas|noscript|dialog|rp)$/;
const voidElements = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

/** Nothing that is meant to be read lies deeper. */
const deepest = 200;

function parseHtml(html: string): ChildNode[] {
	return loadLibrary('htmlparser2').parseDocument(html, {decodeEntities: false}).children;
}

const isElement = (node: ChildNode): node is Element => 'attribs' in node;

const isClosedDetails = ({name, attribs}: Element): boolean => name === 'details' && attribs.open === undefined;

type Walk = {sheet: Stylesheet; write: TextWriter; keepsPicture(source: string): boolean};

/** `inherited` is what the elements above have set, and a child may set again. */
type Above = {parent: Element; sight: Sight; inherited: Style; depth: number};

function sightWithin(above: Sight, style: Style): Sight {
	const own = concealmentOf(style) ?? 'shown';
	return above === 'shown' || own === 'gone' ? own : above;
}

function elementHtml(element: Element, above: Above, walk: Walk): string {
	const {name, attribs, children} = element;
	const isFolded = isClosedDetails(above.parent) && name !== 'summary';
	const isOut = above.sight === 'gone' || isFolded || controls.test(name);
	const {
		visibility = above.inherited.visibility,
		color = above.inherited.color,
		'font-size': size = above.inherited['font-size'],
		...own
	} = isOut ? ({display: 'none'} as Style) : walk.sheet.styleOf(element);
	const inherited = {visibility, color, 'font-size': size};
	const here = {parent: element, sight: sightWithin(above.sight, own), inherited, depth: above.depth + 1};
	const sight = sightWithin(here.sight, {visibility});
	const source = attribs.src === undefined ? '' : walk.write(attribs.src, sight, element);
	const inner = here.depth > deepest ? '' : nodesHtml(children, here, walk);
	if (here.sight === 'gone' || (attribs.src !== undefined && sight !== 'shown')) return source + inner;
	if (name === 'img' && !walk.keepsPicture(attribs.src ?? '')) return '';
	const kept = [
		source && ` src="${source.replaceAll('"', '&quot;')}"`,
		/^\d+$/.test(attribs.start ?? '') && ` start="${attribs.start}"`,
		/white-space: *pre/.test(attribs.style ?? '') && ' style="white-space: pre"',
	];
	return `<${name}${kept.filter(Boolean).join('')}>${voidElements.test(name) ? '' : `${inner}</${name}>`}`;
}

function nodesHtml(nodes: readonly ChildNode[], above: Above, walk: Walk): string {
	const sight = isClosedDetails(above.parent) ? 'gone' : sightWithin(above.sight, above.inherited);
	return nodes
		.map(node =>
			isElement(node)
				? elementHtml(node, above, walk)
				: node.type === 'text'
					? walk.write(node.data, sight, above.parent)
					: '',
		)
		.join('');
}

/** A card's HTML in the page that Anki puts around it. `classes` are those of its body. */
export function visibleCard(html: string, classes: string, walk: Walk): string {
	const [page] = parseHtml(
		`<html><body class="${classes}"><div id="qa">${html.replaceAll(/<\/?(?:html|body)\b[^<>]*>/gi, '')}`,
	) as [Element];
	const body = page.children[0] as Element;
	return nodesHtml(body.children, {parent: body, sight: 'shown', inherited: {}, depth: 0}, walk);
}

/** Stands where words can't be read. */
export const blank = '[?]';

/** A field's HTML where it stands in a template. `concealed` is the HTML that was taken out. */
export function visibleField(html: string, parent: Element, sheet: Stylesheet): {html: string; concealed: string} {
	// The parser takes quadratic time over the depth of nesting.
	if (!sheet.mayConcealIn(html) || html.split('<', 5000).length === 5000) return {html, concealed: ''};
	const nodes = parseHtml(html);
	for (const node of nodes) node.parent = parent;
	let concealed = '';
	const write: TextWriter = (text, sight, holder) => {
		if (sight === 'shown' || text.trim() === '') return text;
		if (holder.attribs.src !== undefined || controls.test(holder.name)) return '';
		concealed += `${text} `;
		return sight === 'blank' && holder.name !== 'rt' ? blank : '';
	};
	const visible = nodesHtml(
		nodes,
		{parent, sight: 'shown', inherited: {}, depth: 0},
		{sheet, write, keepsPicture: () => true},
	);
	return {html: concealed ? visible.replaceAll('<rt></rt>', '') : html, concealed};
}
