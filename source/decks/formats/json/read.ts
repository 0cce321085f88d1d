import {decodeHTMLStrict} from 'entities/decode';
import {type Node, type ParseError, parseTree, printParseErrorCode} from 'jsonc-parser';
import {memoize} from '../../../support/collections.js';
import {applySetting} from '../../deck-settings.js';
import {fieldsNamedBy} from '../../field-names.js';
import {fillField} from '../../fields.js';
import {namesOptions, resolveOptions} from '../../options.js';
import {type Entry, emptyDeck, error, type FieldName, type ParsedDeck, warning} from '../../parsed-deck.js';
import {jsonEditor} from './write.js';

type Property = {key: string; value: Node};

function propertiesOf(node: Node | undefined): Property[] {
	if (node?.type !== 'object') return [];
	return (node.children ?? []).flatMap(({children: [key, value] = []}) =>
		key && value ? [{key: String(key.value), value}] : [],
	);
}

/** Gives the line of an offset. It counts on from the last one asked for, so going through a file is linear. */
function lineCounter(text: string): (offset: number) => number {
	let [position, line] = [0, 1];
	return offset => {
		if (offset < position) [position, line] = [0, 1];
		for (; position < offset; position++) if (text[position] === '\n') line++;
		return line;
	};
}

/** Numbers are taken as written, so that `1.50` and long ones stay as they are. */
function textsOf(node: Node, text: string): string[] {
	if (node.type === 'array') return (node.children ?? []).flatMap(child => textsOf(child, text));
	if (node.type === 'object')
		return propertiesOf(node).flatMap(({key, value}) => (key === 'text' ? textsOf(value, text) : []));
	if (node.type === 'null') return [];
	const value = node.type === 'string' ? String(node.value) : text.slice(node.offset, node.offset + node.length);
	return [value.replaceAll(/\r\n?/g, '\n').replaceAll('\0', '').trim()].filter(Boolean);
}

/** The field that each key of a card stands for. The keys come joined, as most cards of a file share them. */
const fieldsOfKeys = memoize((keys: string) => fieldsNamedBy(keys.split('\n', 100)));

function namedProperties(node: Node): Array<Property & {field?: FieldName}> {
	const properties = propertiesOf(node);
	const fields = fieldsOfKeys(properties.map(({key}) => key).join('\n')) ?? [];
	return properties.map((property, index) => ({...property, field: fields[index]}));
}

/** Quiz files list their options under `options`, or under `answers` with the right one flagged or named beside them. */
function readOptions(entry: Entry, properties: readonly Property[], text: string): void {
	const list = properties.find(
		({key, value}) => value.type === 'array' && (namesOptions(key) || /^answers$/i.test(key)),
	);
	if (!list) return;
	const isPointer = ({key}: Property): boolean => /^(?:is_?)?(?:correct|right)|^answer(?:_?index)?$/i.test(key);
	const flagged = list.value.children?.find(option =>
		propertiesOf(option).some(flag => isPointer(flag) && flag.value.value === true),
	);
	const pointer = flagged ?? properties.find(isPointer)?.value;
	if (!pointer && !namesOptions(list.key)) return;
	entry.answer = (pointer && textsOf(pointer, text)[0]) ?? entry.answer;
	entry.wrong = textsOf(list.value, text);
	if (!namesOptions(list.key)) entry.also = undefined;
	resolveOptions(entry, 0);
}

function readCard(node: Node, text: string, line: number): Entry {
	const entry: Entry = {
		question: '',
		answer: '',
		category: '',
		line,
		start: node.offset,
		end: node.offset + node.length,
	};
	const pair = node.type === 'array' ? (['question', 'answer', 'category'] as const) : [];
	for (const [index, field] of pair.entries()) {
		const cell = node.children?.[index];
		if (cell) fillField(entry, field, textsOf(cell, text).join(', '));
	}
	const properties = namedProperties(node);
	// Open Trivia DB sends its text with HTML entities.
	const decode = properties.some(({key}) => key === 'incorrect_answers') ? decodeHTMLStrict : String;
	for (const {field, value} of properties) {
		const [first = '', ...others] = textsOf(value, text).map(item => decode(item).trim());
		if ((field === 'also' || field === 'wrong') && value.type === 'array') {
			entry[field] = [...(entry[field] ?? []), first, ...others].filter(Boolean);
		} else if (field) {
			fillField(entry, field, field === 'answer' || field === 'category' ? first : [first, ...others].join('\n'));
			if (field === 'answer' && others.length > 0) entry.also = [...(entry.also ?? []), ...others];
		}
	}
	readOptions(entry, properties, text);
	return entry;
}

/** The arrays of cards under an object's keys, however deep. */
function findLists(node: Node, depth = 0): Array<{list: Node; key?: string}> {
	if (depth > 3) return [];
	if (node.type === 'array') return (node.children ?? []).flatMap(child => findLists(child, depth + 1));
	const name = propertiesOf(node).find(({key}) => key === 'name' || key === 'title')?.value.value;
	return propertiesOf(node).flatMap(({key, value}) => {
		const isList = value.type === 'array' && (key === 'cards' || value.children?.some(isCard));
		return isList
			? [{list: value, key: depth > 0 && typeof name === 'string' ? name : key}]
			: findLists(value, depth + 1);
	});
}

function isCard(node: Node): boolean {
	return namedProperties(node).some(({field}) => field === 'question');
}

/** JSON copied from a chat comes in a Markdown fence. Blanking it keeps every offset. */
function withoutFence(text: string): string {
	return text.startsWith('```') ? text.replaceAll(/^```\w*$/gm, fence => ' '.repeat(fence.length)) : text;
}

function parse(text: string): {root?: Node; fault?: {offset: number; cause: string}} {
	const errors: ParseError[] = [];
	try {
		const root = parseTree(withoutFence(text), errors, {allowTrailingComma: true});
		const [first] = errors;
		if (!first) return {root};
		const cause = printParseErrorCode(first.error)
			.replaceAll(/\B[A-Z]/g, ' $&')
			.toLowerCase();
		return {root, fault: {offset: first.offset, cause}};
	} catch {
		return {fault: {offset: 0, cause: 'nested too deeply'}};
	}
}

export function looksLikeJson(text: string): boolean {
	return /^\s*(?:\[\s*)?\{\s*"/.test(text.slice(0, 200));
}

export function readJson(text: string): ParsedDeck {
	const parsed = emptyDeck();
	const lineOf = lineCounter(text);
	const {root, fault} = parse(text);
	const lists = root?.type === 'array' ? [{list: root}] : root ? findLists(root) : [];
	for (const {key, value} of propertiesOf(root)) {
		if (!value.children)
			applySetting(parsed, key === 'name' ? 'title' : key, String(value.value ?? ''), lineOf(value.offset));
	}
	const items = lists.flatMap(({list, key}) => (list.children ?? []).map(node => ({node, key})));
	if (root && lists.length === 0 && isCard(root)) items.push({node: root, key: undefined});
	for (const {node, key} of items) {
		// After a syntax error the parser can only guess.
		if (fault && node.offset + node.length > fault.offset) break;
		const entry = readCard(node, text, lineOf(node.offset));
		if (lists.length > 1) entry.category ||= key ?? '';
		if (entry.question && entry.answer) parsed.entries.push(entry);
		else
			parsed.problems.push(error(entry.line, 'this is no card; give it a "question" and an "answer", neither empty'));
	}
	if (fault) {
		parsed.problems.push(
			error(lineOf(fault.offset), `invalid JSON (${fault.cause}); nothing is read from here on until it is mended`),
		);
	} else if (lists.length === 0 && items.length === 0) {
		parsed.isNoDeck = true;
		parsed.problems.push(
			warning(1, 'no cards found; a JSON deck is an array of objects with a "question" and an "answer"'),
		);
	} else if (lists[0] && lists.length === 1) {
		parsed.editor = jsonEditor(text, lists[0].list, namedProperties);
	}
	return parsed;
}
