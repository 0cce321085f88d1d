// Emphasis, links, lists, tables and quotes, by markdown-it. All other text stays as typed, spaces and line breaks too.

import type {MarkdownIt, StateInline, Token} from 'markdown-it';
import {lazy} from '../support/collections.js';
import {loadLibrary} from '../support/libraries.js';
import {mediaKindOf} from './media-names.js';
import {type Part, type Parts, textOf, textPart} from './parts.js';

/** Turns a stretch of unmarked text into parts. */
type Leaf = (text: string) => Parts;

const beforeOpening = /^[^!-~]?$|[(["'*_]/;
const afterClosing = /^[^!-~]?$|[)\]"'.,;:!?*_]/;

/** Marks count only at the edge of a word, so `2*3*4`, `*.txt`, `snake_case`, `__init__` and `___` stay as they are. */
function literalMarks(state: StateInline, isSilent: boolean): boolean {
	const {src, pos} = state;
	if (src[pos] !== '*' && src[pos] !== '_') return false;
	const ahead = src.slice(pos, Math.min(pos + 80, state.posMax));
	const marks = /^(?:__[a-z_]+__|\*+|_+)/.exec(ahead)?.[0] ?? '';
	const before = src.charAt(pos - 1);
	const after = src.charAt(pos + marks.length);
	const isAtEdge = (beforeOpening.test(before) && after !== '.') || (afterClosing.test(after) && /\S/.test(before));
	if (isAtEdge && /^(?:\*{1,3}|_{1,2})$/.test(marks)) return false;
	if (!isSilent) state.pending += marks;
	state.pos += marks.length;
	return true;
}

/** A backslash is text, as in `\d+` or `C:\Users`, unless a Markdown deck uses it to keep a mark from counting. */
function escapedMark(state: StateInline, isSilent: boolean): boolean {
	if (!state.env.isMarkdown || !/^\\[*_$|]/.test(state.src.slice(state.pos, state.pos + 2))) return false;
	if (!isSilent) state.pending += state.src.charAt(state.pos + 1);
	state.pos += 2;
	return true;
}

const parser = lazy((): MarkdownIt => {
	const markdown = loadLibrary('markdown-it').default('zero');
	markdown.enable(['emphasis', 'link', 'image', 'list', 'table', 'blockquote']);
	markdown.inline.ruler.before('emphasis', 'literal-marks', literalMarks);
	markdown.inline.ruler.before('emphasis', 'escaped-mark', escapedMark);
	// `handlers[name](event)` is code that someone left without backticks.
	markdown.validateLink = target => /[./#:]/.test(target) && !/^\.{3}/.test(target);
	markdown.normalizeLink = target => target;
	return markdown;
});

type Node = {token: Token; children: Node[]};

/** markdown-it gives a flat run of opening and closing tokens. */
function toTree(tokens: readonly Token[]): Node[] {
	const open: Node[][] = [[]];
	for (const token of tokens) {
		const node: Node = {token, children: []};
		if (token.nesting >= 0) open.at(-1)?.push(node);
		if (token.nesting > 0) open.push(node.children);
		if (token.nesting < 0) open.pop();
	}
	return open[0] ?? [];
}

/** Emphasis nests without limit, and everything that walks parts is recursive. */
const deepestEmphasis = 20;

function inlineParts(nodes: readonly Node[], leaf: Leaf): Parts {
	return nodes.flatMap(({token, children}): Part | Parts => {
		const attribute = (name: string): string => String(token.attrGet(name) ?? '');
		if (token.type === 'image') {
			const source = attribute('src');
			// Obsidian takes a size after a bar.
			const description = textOf(leaf(token.content)).replace(/(?:^|\|)[\dx]+$/, '');
			return mediaKindOf(source) === 'sound' ? {kind: 'sound', source} : {kind: 'picture', source, description};
		}
		if (token.nesting === 0) return leaf(token.content);
		const parts = inlineParts(children, leaf);
		if (token.type === 'link_open') return {kind: 'link', parts, target: attribute('href')};
		return {kind: token.type === 'strong_open' ? 'bold' : 'italic', parts};
	});
}

function parseInline(text: string, isMarkdown: boolean, leaf: Leaf): Parts {
	if (!/[*_]|\]\(|\\[$|]/.test(text)) return leaf(text);
	const tokens = parser().parseInline(text, {isMarkdown})[0]?.children ?? [];
	return tokens.some(token => token.level > deepestEmphasis) ? leaf(text) : inlineParts(toTree(tokens), leaf);
}

function onLines(blocks: readonly Parts[]): Parts {
	return blocks.flatMap((parts, index) => (index === 0 ? parts : [textPart('\n'), ...parts]));
}

function blockParts({token, children}: Node, leaf: Leaf): Parts {
	const contentOf = (node: {children: Node[]}): Parts => onLines(node.children.map(child => blockParts(child, leaf)));
	switch (token.type) {
		case 'inline':
			return parseInline(token.content, true, leaf);
		case 'blockquote_open':
			return [{kind: 'quote', parts: contentOf({children})}];
		case 'bullet_list_open':
		case 'ordered_list_open': {
			const items = children.map(item => ({marker: item.token.info + item.token.markup, parts: contentOf(item)}));
			return [{kind: 'list', items}];
		}
		case 'table_open': {
			const rows = children.flatMap(section => section.children).map(row => row.children.map(contentOf));
			return [{kind: 'table', rows}];
		}
		default:
			return contentOf({children});
	}
}

/** `> 5` compares, and a lone `-`, `*` or `1.` is an answer. */
const looksLikeBlock = /^ *(?:[-*+] +\S|\d{1,9}[.)] +\S|> *[^\s\d=>.$-])|-[ :]*\||\|[ :]*-/m;
const comparison = /^ *> *[\d=>.$-]/m;

/** Lists, tables and quotes are known in Markdown decks only, and there only in text of several lines. */
export function parseMarkdown(text: string, isMarkdown: boolean, leaf: Leaf): Parts {
	if (!isMarkdown || !text.includes('\n') || !looksLikeBlock.test(text)) return parseInline(text, isMarkdown, leaf);
	const lines = text.split('\n');
	const tokens = parser().parse(text, {});
	// Past its limit of nesting, markdown-it drops the text.
	if (tokens.some(token => token.level >= parser().options.maxNesting - 1)) return parseInline(text, true, leaf);
	const blocks: Parts[] = [];
	let next = 0;
	const takeTextUpTo = (end: number): void => {
		if (end > next) blocks.push(parseInline(lines.slice(next, end).join('\n'), true, leaf));
	};
	for (const node of toTree(tokens)) {
		const [start = 0, end = 0] = node.token.map ?? [];
		const own = lines.slice(start, end);
		if (node.token.type === 'paragraph_open' || comparison.test(own.join('\n'))) continue;
		takeTextUpTo(start);
		blocks.push(blockParts(node, leaf));
		next = start + own.findLastIndex(line => line.trim() !== '') + 1;
	}
	takeTextUpTo(lines.length);
	return onLines(blocks);
}
