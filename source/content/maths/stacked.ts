// A formula on several lines, with its fractions, limits, cases and matrices as they are printed.

import {type Alignment, above, type Box, beside, boxOf, bracketFor, widened} from './box.js';
import type {Element} from './mathml.js';
import {
	elementText,
	isAccented,
	isAligned,
	isBarFraction,
	oneLine,
	radicandOf,
	rootSign,
	scriptsOf,
} from './one-line.js';
import {hasSpaceBetween, type Item, isFenced, isScripted, itemsOf} from './row.js';

function hasLimits(element: Element): boolean {
	return /^m(?:under|over|underover)$/.test(element.name) && !isAccented(element);
}

function isTall(element: Element): boolean {
	if (/^(?:mfrac|mtable)$/.test(element.name) || hasLimits(element)) return true;
	// A fraction in an exponent stays on one line.
	return element.children.slice(0, isScripted(element) ? 1 : undefined).some(isTall);
}

function fraction(element: Element): Box {
	const {children} = element;
	const [top, bottom] = children.map(stacked) as [Box, Box];
	if (!isBarFraction(element)) return above([top, bottom]);
	// An outer bar is the longer one.
	const width = Math.max(top.width, bottom.width) + (children.some(isTall) ? 2 : 0);
	return above([top, boxOf('─'.repeat(width)), bottom], 1);
}

function table(element: Element): Box {
	const rows = element.children.map(row => row.children.map(stacked));
	const widths = Array.from({length: Math.max(0, ...rows.map(row => row.length))}, (_, column) =>
		Math.max(...rows.map(row => row[column]?.width ?? 0)),
	);
	const boxes = rows.map((row, y) => {
		const cells = row.flatMap((cell, x) => {
			const {class: kind = '', style = ''} = element.children[y]?.children[x]?.attributes ?? {};
			const alignment = (/tml-(left|right)/.exec(kind)?.[1] ?? 'right') as Alignment;
			const gap = style.includes('border-right') ? ' │ ' : isAligned(element) ? ' ' : '  ';
			return [widened(cell, widths[x] ?? 0, alignment), boxOf(x < widths.length - 1 ? gap : '')];
		});
		return beside(cells);
	});
	const isAiry = boxes.some(box => box.lines.length > 1);
	return above(
		boxes.flatMap((box, y) => (isAiry && y > 0 ? [boxOf(''), box] : [box])),
		undefined,
		'left',
	);
}

function bracketed(inner: Box, opening: string, closing: string): Box {
	return beside([bracketFor(inner, opening), inner, bracketFor(inner, closing)]);
}

function scripted(element: Element): Box {
	const first = element.children[0] as Element;
	const {sub, sup} = scriptsOf(element);
	const boxesOf = (script: typeof sub): Box[] =>
		script && oneLine(script, true) ? [boxOf(oneLine(script, true))] : [];
	const under = boxesOf(sub);
	const over = boxesOf(sup);
	if (element.name.startsWith('msu')) {
		const isOne = itemsOf([first]).every(item => isFenced(item.element));
		const base = isOne ? stacked(first) : bracketed(stacked(first), '(', ')');
		const blank = Array.from({length: Math.max(0, base.lines.length - over.length - under.length)}, () => boxOf(''));
		return beside([base, {...above([...over, ...blank, ...under], 0, 'left'), baseline: base.baseline}]);
	}
	return above([...over, stacked(first), ...under], over.length);
}

function tallElement(element: Element): Box {
	const {name, children} = element;
	if (name === 'mfrac') return fraction(element);
	if (name === 'mtable') return table(element);
	if (isScripted(element)) return scripted(element);
	if (name === 'msqrt' || name === 'mroot') {
		return beside([boxOf(rootSign(element)), bracketed(stacked(radicandOf(element)), '(', ')')]);
	}
	if (isFenced(element)) {
		const opening = children[0]?.text ?? '';
		const closing = children.at(-1)?.text ?? '';
		const inner = row(itemsOf(children.slice(1, -1)));
		return bracketed(closing === '' ? beside([boxOf(' '), inner]) : inner, opening, closing);
	}
	// A stroke through something tall, or a bar over it, has no stacked form.
	return name === 'menclose' ? boxOf(oneLine(element)) : row(itemsOf(children));
}

function row(items: readonly Item[]): Box {
	const boxes: Box[] = [];
	let isAfterSpace = true;
	for (const [index, item] of items.entries()) {
		const before = items[index - 1];
		// The bars of two fractions would run together, and a minus sign into either.
		const isAtBar = !!before && [before, item].some(({element}) => element.name === 'mfrac') && item.role !== 'comma';
		const wantsSpace =
			item.role === 'space' ||
			(item.element.name === 'mroot' && !!before) ||
			isAtBar ||
			hasSpaceBetween(before, item, false);
		if (wantsSpace && !isAfterSpace) boxes.push(boxOf(' '));
		isAfterSpace = item.role === 'space';
		const isFollowed = items[index + 1]?.role === 'operand';
		const {element} = item;
		if (!isAfterSpace)
			boxes.push(isTall(element) ? tallElement(element) : boxOf(elementText(element, false, isFollowed)));
	}
	return beside(boxes);
}

export function stacked(element: Element): Box {
	return isTall(element) ? row(itemsOf([element])) : boxOf(oneLine(element));
}
