// A formula on one line. Brackets go wherever height no longer shows what belongs together.

import {memoizeWeakly} from '../../support/collections.js';
import {asScript, inSmallForms, type Level} from '../scripts.js';
import {type Element, withoutMarks} from './mathml.js';
import {hasSpaceBetween, type Item, isFenced, isScripted, itemsOf, signOf} from './row.js';

/** By the sign over a letter: the mark that combines with one letter, and the name to use for several. */
const accents: Array<[signs: string, mark: string, name: string]> = [
	['ˆ^', '\u0302', 'hat'],
	['˜~∼', '\u0303', 'tilde'],
	['‾¯ˉ', '\u0304', 'bar'],
	['˙.', '\u0307', 'dot'],
	['¨', '\u0308', 'ddot'],
	['→\u20d7', '\u20d7', 'vec'],
	['ˇ', '\u030c', 'check'],
	['ˊ´', '\u0301', 'acute'],
	['ˋ`', '\u0300', 'grave'],
	['˘', '\u0306', 'breve'],
];

function withAccent(base: string, mark: string, name: string): string {
	const isOneLetter = /^\P{M}\p{M}*$/u.test(withoutMarks(base));
	return isOneLetter ? base.replace(/[^\p{Co}]+/u, letter => letter + mark) : `${name}(${base})`;
}

function solidItems(element: Element): Item[] {
	return itemsOf([element]).filter(({role}) => role !== 'space');
}

export function isBarFraction({name, attributes}: Element): boolean {
	return name === 'mfrac' && !attributes.linethickness?.startsWith('0px');
}

/** In brackets, unless it is one thing already. */
function asUnit(element: Element): string {
	const items = solidItems(element);
	const text = tight(element);
	const isOne = items.length <= 1 && items.every(({element}) => !isBarFraction(element));
	const isWords = items.some(({element}) => element.name === 'mtext') && text.includes(' ');
	return isOne && !isWords ? text : `(${text})`;
}

function fraction(element: Element): string {
	const [top, bottom] = element.children as [Element, Element];
	if (!isBarFraction(element)) return `${tight(top)}; ${tight(bottom)}`;
	if (/^[d∂]\S* [d∂]\p{L}[²³]?$/u.test(`${tight(top)} ${tight(bottom)}`) && !/[+−]/.test(tight(top)))
		return `${tight(top)}/${tight(bottom)}`;
	// A product needs no brackets before the stroke, as in 2x/3.
	const isProduct = itemsOf([top]).every(
		({role, element}) => role === 'operand' && !/^(?:mfrac|m?sqrt|mroot)$/.test(element.name),
	);
	return `${isProduct && !tight(top).includes(' ') ? tight(top) : asUnit(top)}/${asUnit(bottom)}`;
}

/** The scripts of an element, whether they stand beside it or over and under it. */
export function scriptsOf({name, children: [, first, second]}: Element): Partial<Record<Level, Element>> {
	return /^m(?:sup|over)$/.test(name) ? {sup: first} : {sub: first, sup: second};
}

/** An accent or a brace, and not a limit. */
export function isAccented(element: Element): boolean {
	const [, over] = element.children;
	return /^m(?:over|under)$/.test(element.name) && over?.name === 'mo' && 'stretchy' in over.attributes;
}

const braceSign = /[⏞⏟⎴⎵]/;

function scripted(element: Element, isFollowed: boolean): string {
	const [base, over] = element.children as [Element, Element];
	if (isAccented(element)) {
		const sign = signOf(over) ?? '';
		if (braceSign.test(sign)) return asUnit(base);
		const [, mark, name] = accents.find(([signs]) => signs.includes(sign)) ?? [];
		if (mark && name) return withAccent(tight(base), mark, name);
	}
	// The label of a brace would read as a power.
	const braced = solidItems(base)[0]?.element.children ?? [];
	if (braced[0] && braceSign.test(braced[1]?.text ?? '')) return `brace(${tight(braced[0])}: ${tight(over)})`;
	const {sub, sup} = scriptsOf(element);
	const script = (part: Element | undefined, level: Level, isLast: boolean): string =>
		part ? asScript(tight(part), level, isLast && isFollowed) : '';
	const isRoot = solidItems(base).some(({element}) => /^(?:msqrt|mroot|msup|msubsup)$/.test(element.name));
	const text = isRoot && solidItems(base).length === 1 ? `(${tight(base)})` : asUnit(base);
	return text + script(sub, 'sub', !sup) + script(sup, 'sup', true);
}

export function rootSign({name, children: [, index]}: Element): string {
	return name === 'mroot' && index ? `${inSmallForms(tight(index), 'sup') ?? `[${tight(index)}]`}√` : '√';
}

export function radicandOf(element: Element): Element {
	return element.name === 'mroot' ? (element.children[0] as Element) : {...element, name: 'mrow'};
}

/** Equations that line up, where a matrix has cells that stand apart. */
export function isAligned({attributes, children}: Element): boolean {
	return attributes.displaystyle === 'true' && children.some(row => row.children[0]?.attributes.class !== 'tml-left');
}

function table(element: Element, isTight: boolean): string {
	const after = (cell: Element): string => (cell.attributes.style?.includes('border-right') ? ' | ' : ', ');
	const rows = element.children.map(({children: cells}) => {
		if (isAligned(element)) return rowText(itemsOf(cells), isTight);
		return cells
			.map((cell, x) => oneLine(cell, isTight).replace(/,$/, '') + (x < cells.length - 1 ? after(cell) : ''))
			.join('');
	});
	// A line that starts with an operator goes on from the one above.
	return rows
		.filter(Boolean)
		.reduce(
			(text, row) => (text === '' ? row : `${text}${isAligned(element) && /^[=+−<>≤≥≈≡]/.test(row) ? '' : ';'} ${row}`),
			'',
		);
}

function enclosed(element: Element): string {
	const {notation = ''} = element.attributes;
	const inner = rowText(itemsOf(element.children), true);
	if (notation === 'top') return withAccent(inner, '\u0304', 'bar');
	return notation.includes('strike') ? `cancel(${inner})` : inner;
}

/** `isFollowed` says that an operand comes right after it. */
export function elementText(element: Element, isTight: boolean, isFollowed = false): string {
	if (isScripted(element)) return scripted(element, isFollowed);
	switch (element.name) {
		case 'mspace':
			return ' ';
		case 'mfrac':
			return fraction(element);
		case 'msqrt':
		case 'mroot': {
			const inner = radicandOf(element);
			const isScriptedInside = solidItems(inner).some(({element}) => /^msu(?:bsu)?p$/.test(element.name));
			return rootSign(element) + (isScriptedInside ? `(${tight(inner)})` : asUnit(inner));
		}
		case 'mtable':
			return table(element, isTight);
		case 'menclose':
			return enclosed(element);
		default: {
			if (element.children.length === 0) return element.text;
			const [opening, {name = '', children: [top, bottom] = []} = {}] = element.children;
			const isBinomial =
				opening?.text === '(' &&
				element.children.length === 3 &&
				name === 'mfrac' &&
				!isBarFraction(element.children[1] as Element);
			if (isBinomial && top && bottom) return `(${asUnit(top)} choose ${asUnit(bottom)})`;
			// The brace of cases has no partner, which one line needs.
			const closing = element.children[0]?.text === '{' && element.children.at(-1)?.text === '' ? '}' : '';
			return rowText(itemsOf(element.children), isTight) + closing;
		}
	}
}

/** Whether a neighbour would seem to belong to a fraction or a root, as x would in `1/2x` and `√2x`. */
function needsBrackets({element}: Item, text: string, before: Item | undefined, after: Item | undefined): boolean {
	const isBound = (item: Item | undefined): boolean => /^(?:operand|function|large)$/.test(item?.role ?? '');
	const isFollowed = isBound(after) || after?.role === 'open' || signOf(after?.element ?? element) === '!';
	if (element.name === 'mroot' && /^(?:operand|close|function)$/.test(before?.role ?? '')) return true;
	if (/^(?:msqrt|mroot)$/.test(element.name)) return isFollowed && !withoutMarks(text).endsWith(')');
	const isDivided = (item: Item | undefined): boolean => /^[/÷]$/.test(item?.element.text ?? '');
	return (
		isBarFraction(element) &&
		(isFollowed ||
			after?.role === 'product' ||
			isDivided(after) ||
			isDivided(before) ||
			/^(?:operand|function|close)$/.test(before?.role ?? ''))
	);
}

function rowText(items: readonly Item[], isTight: boolean): string {
	const isWords = ({element}: Item): boolean => element.name === 'mtext' && /^ | $/.test(element.text);
	const isApart = (item: Item): boolean => isWords(item) || Number.parseFloat(item.element.attributes.width ?? '') >= 1;
	const solid = items.filter(item => item.role !== 'space' || isApart(item));
	const places = new Map(solid.map((item, index) => [item, index]));
	const pieces = items.map((item, index) => {
		const place = places.get(item) ?? Number.NaN;
		const unlessApart = (other: Item | undefined): Item | undefined => (other && !isApart(other) ? other : undefined);
		const before = unlessApart(solid[place - 1]);
		const after = unlessApart(solid[place + 1]);
		const isFollowed = after?.role === 'operand' && !/^(?:function|large)$/.test(item.role);
		const text = elementText(item.element, isTight, isFollowed && !isFenced(after.element));
		const isBracketed = needsBrackets(item, text, before, after);
		const space =
			hasSpaceBetween(items[index - 1], item, isTight) && !(isBracketed && items[index - 1]?.role === 'function');
		return (space ? ' ' : '') + (isBracketed ? `(${text})` : text);
	});
	return pieces.join('').replaceAll(/ {2,}/g, ' ').trim();
}

/** Kept, as each level of a nested formula asks for it more than once. */
const tight = memoizeWeakly((element: Element): string => oneLine(element, true));

export function oneLine(element: Element, isTight = false): string {
	return rowText(itemsOf([element]), isTight);
}
