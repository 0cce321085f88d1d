// As much of CSS as decides whether an element can be read. Media queries are passed over.

import type {CssNode, Declaration} from 'css-tree';
import type {Selector} from 'css-what';
import type {Element} from 'domhandler';
import {loadLibrary} from '../../support/libraries.js';

const properties = [
	'display',
	'visibility',
	'opacity',
	'font-size',
	'filter',
	'color',
	'animation',
	'position',
	'height',
	'overflow',
] as const;

export type Style = Partial<Record<(typeof properties)[number], string>>;

type Setting = {property: keyof Style; value: string; isImportant: boolean};

type Rule = {matches(element: Element): boolean; specificity: number; settings: Setting[]};

/** A card is looked at before anything is pointed at or clicked. */
const never = (): boolean => false;
const pseudos = {
	hover: never,
	active: never,
	focus: never,
	'focus-within': never,
	'focus-visible': never,
	target: never,
};

function parse(css: string, context: 'stylesheet' | 'declarationList'): CssNode[] {
	const options = {context, parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false};
	const root = loadLibrary('css-tree/parser').default(css, options);
	return 'children' in root ? (root.children?.toArray() ?? []) : [];
}

const rawOf = (node: CssNode | null): string =>
	node?.type === 'Raw' ? node.value.replaceAll(/\/\*.*?\*\//gs, '').trim() : '';

function rulesIn(nodes: readonly CssNode[]): Array<{selectors: string; declarations: Declaration[]}> {
	return nodes.flatMap(node => {
		if (node.type === 'Atrule' && /^(?:layer|supports)$/.test(node.name))
			return rulesIn(node.block?.children.toArray() ?? []);
		return node.type === 'Rule'
			? {selectors: rawOf(node.prelude), declarations: declarationsIn(node.block.children.toArray())}
			: [];
	});
}

function declarationsIn(nodes: readonly CssNode[]): Declaration[] {
	return nodes.filter(node => node.type === 'Declaration');
}

function specificityOf(selector: readonly Selector[]): number {
	return selector.reduce((sum, part) => {
		if (part.type === 'attribute') return sum + (part.name === 'id' && part.ignoreCase === 'quirks' ? 1e6 : 1e3);
		if (part.type !== 'pseudo') return sum + Number(part.type === 'tag');
		if (!Array.isArray(part.data)) return sum + 1e3;
		return sum + (part.name === 'where' ? 0 : Math.max(0, ...part.data.map(specificityOf)));
	}, 0);
}

/** A word that the HTML of any element which the selector matches must hold. */
function signOf(selector: readonly Selector[]): string {
	const last = selector.slice(
		selector.findLastIndex(({type}) => !/^(?:tag|attribute|pseudo|universal)$/.test(type)) + 1,
	);
	const signs = last.flatMap(part =>
		part.type === 'attribute' ? part.value || part.name : part.type === 'tag' ? `<${part.name}` : [],
	);
	return signs.at(-1) ?? '<';
}

const isZero = (length = ''): boolean => /^0(?:\.0*)?[a-z%]*$/.test(length);

/** Whether an element with this style takes no room, or else takes room and can't be read. */
export function concealmentOf(style: Style): 'gone' | 'blank' | undefined {
	const isClipped = isZero(style.height) && style.overflow === 'hidden';
	if (style.display === 'none' || isZero(style['font-size']) || isClipped) return 'gone';
	// What fades in is there by the time it is read.
	const isClear = Number.parseFloat(style.opacity ?? '') === 0 && (style.animation ?? 'none') === 'none';
	const isBlurred = Number.parseFloat(/blur\(([\d.]+)/.exec(style.filter ?? '')?.[1] ?? '0') > 0;
	return isClear || isBlurred || /^(?:hidden|collapse)$/.test(style.visibility ?? '') || style.color === 'transparent'
		? 'blank'
		: undefined;
}

export class Stylesheet {
	readonly #rules: Rule[] = [];
	readonly #variables = new Map<string, string>();
	readonly #signs = new Set(['<details', 'hidden', 'opacity', 'transparent', 'blur']);

	constructor(css: string) {
		const rules = css.trim() === '' ? [] : rulesIn(parse(css, 'stylesheet'));
		for (const {declarations} of rules.filter(({selectors}) =>
			/(?:^|,)\s*(?::root|html|body|\.card)\s*(?:,|$)/.test(selectors),
		)) {
			for (const {property, value} of declarations)
				if (property.startsWith('--')) this.#variables.set(property, rawOf(value));
		}
		for (const {selectors, declarations} of rules) this.#add(selectors, this.#settingsIn(declarations));
		this.#rules.sort((one, other) => one.specificity - other.specificity);
	}

	/** A quick test, to spare parsing a field. */
	mayConcealIn(html: string): boolean {
		if (html.includes('<')) for (const sign of this.#signs) if (html.includes(sign)) return true;
		return false;
	}

	/** What is set on the element itself. */
	styleOf(element: Element): Style {
		const {style: inline, hidden} = element.attribs;
		const settings = [
			...this.#rules.flatMap(rule => (rule.matches(element) ? rule.settings : [])),
			...(inline ? this.#settingsIn(declarationsIn(parse(inline, 'declarationList'))) : []),
		].sort((one, other) => Number(one.isImportant) - Number(other.isImportant));
		return {
			display: hidden === undefined ? undefined : 'none',
			...Object.fromEntries(settings.map(({property, value}) => [property, value])),
		};
	}

	#settingsIn(declarations: readonly Declaration[]): Setting[] {
		return declarations.flatMap(({property: name, value, important}) => {
			const property = properties.find(known => known === name.toLowerCase().replace(/^-webkit-|-name$/, ''));
			const resolved = rawOf(value).replaceAll(
				/var\((--[\w-]+)(?:,([^()]*))?\)/g,
				(_, variable: string, fallback = '') => this.#variables.get(variable) ?? fallback,
			);
			return property ? {property, value: resolved.trim().toLowerCase(), isImportant: !!important} : [];
		});
	}

	#add(selectors: string, settings: Setting[]): void {
		if (settings.length === 0) return;
		const conceals = concealmentOf(Object.fromEntries(settings.map(({property, value}) => [property, value])));
		try {
			for (const selector of loadLibrary('css-what').parse(selectors)) {
				if (selector.some(({type}) => type === 'pseudo-element')) continue;
				const specificity = specificityOf(selector);
				const sign = signOf(selector);
				this.#rules.push({matches: loadLibrary('css-select').compile([selector], {pseudos}), specificity, settings});
				if (conceals) this.#signs.add(sign);
			}
		} catch {
			// A browser too drops a rule whose selector it doesn't understand.
		}
	}
}
