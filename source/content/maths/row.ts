// What stands side by side in a formula, and where spaces go between it.

import {type Element, withoutMarks} from './mathml.js';

export type Role =
	'operand' | 'function' | 'large' | 'relation' | 'sum' | 'product' | 'sign' | 'open' | 'close' | 'comma' | 'space';

export type Item = {element: Element; role: Role};

const functionMark = '\u2061';

export function isScripted({name}: Element): boolean {
	return /^m(?:sub|sup|subsup|under|over|underover)$/.test(name);
}

function isGroup({name}: Element): boolean {
	return /^(?:math|mrow|mstyle|mpadded|mtd)$/.test(name);
}

/** The sign of an operator, under any scripts that it has. */
export function signOf(element: Element): string | undefined {
	const [first] = element.children;
	if (first && (isScripted(element) || (isGroup(element) && element.children.length === 1))) return signOf(first);
	return element.name === 'mo' ? withoutMarks(element.text) : undefined;
}

/** Brackets and what they hold. */
export function isFenced({name, children}: Element): boolean {
	return (
		name === 'mrow' &&
		children.length > 1 &&
		[children[0], children.at(-1)].every(end => end?.attributes.fence === 'true')
	);
}

function roleOf(element: Element, before: Role | undefined): Role {
	const {name, attributes} = element;
	if (name === 'mspace') return 'space';
	const sign = signOf(element);
	if (sign === undefined) return withoutMarks(element.text) === '/' ? 'sign' : 'operand';
	if (/^[∏∐∑∫-∳⋀-⋃⨀-⨜]/.test(sign)) return 'large';
	if (/^[([{⟨⌊⌈]$/.test(sign) && attributes.form !== 'postfix') return 'open';
	if (/^[)\]}⟩⌋⌉!%′.]$/.test(sign) || attributes.form === 'postfix') return 'close';
	if (/^[,;]$/.test(sign)) return 'comma';
	if (/^[+−±∓]$/.test(sign)) return before === 'operand' || before === 'close' ? 'sum' : 'sign';
	if (/^[=<>:←-⇿∈-∍∝∣-∦∼-⊋⊏-⊒⊢-⊯⟂⟵-⟿⩽⩾]/.test(sign)) return 'relation';
	if (/^[/¬∀∃∄]$/.test(sign)) return 'sign';
	if (attributes.form === 'prefix') return 'open';
	return /^(?:\p{L}+|[…⋯⋮⋱∂∇∞]|)$/u.test(sign) ? 'operand' : 'product';
}

function flatten(element: Element): Element[] {
	if (
		element.name === 'mphantom' ||
		(element.name === 'mspace' && !(Number.parseFloat(element.attributes.width ?? '') > 0))
	)
		return [];
	if (element.name === 'mo' && element.text === '') return [];
	return isGroup(element) && !isFenced(element) ? element.children.flatMap(flatten) : [element];
}

/** The things in a row, whatever groups they were written in. */
export function itemsOf(elements: readonly Element[]): Item[] {
	const items: Item[] = [];
	for (const element of elements.flatMap(flatten)) {
		const last = items.findLast(({role}) => role !== 'space');
		if (element.text !== functionMark) items.push({element, role: roleOf(element, last?.role)});
		else if (last) last.role = 'function';
	}
	return items;
}

/** `isTight` is for the parts of a fraction and for scripts, where `a+b` has no spaces. */
export function hasSpaceBetween(before: Item | undefined, after: Item, isTight: boolean): boolean {
	if (!before || before.role === 'open' || after.role === 'close' || after.role === 'comma') return false;
	if (before.role === 'large' || (/^[∀∃∄]$/.test(after.element.text) && before.role === 'operand')) return true;
	if (before.role === 'relation' && after.role === 'relation') return false;
	if (before.role === 'function') return !isFenced(after.element) && after.role !== 'open';
	if (after.role === 'function' || after.role === 'large') {
		if (before.role === 'operand' || before.role === 'close') return true;
	}
	const isSpaced = ({role, element}: Item): boolean =>
		role === 'relation' || role === 'sum' || (role === 'product' && !/^[⋅·]$/.test(signOf(element) ?? ''));
	return !isTight && (isSpaced(before) || isSpaced(after) || before.role === 'comma');
}
