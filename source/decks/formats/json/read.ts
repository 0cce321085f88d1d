import {decodeHTMLStrict} from 'entities/decode';
import {type Node, type ParseError, parseTree, printParseErrorCode} from 'jsonc-parser';
import {blankNote, type Note} from '../../../model/note.js';
import {splitTags, tagsOfList} from '../../../model/tags.js';
import {memoize} from '../../../support/collections.js';
import {type Column, columnsNamedBy} from '../../columns.js';
import {addExtra, fillField} from '../../fields.js';
import {namesOptions, resolveOptions} from '../../options.js';
import {emptyDeck, error, type ParsedDeck, warning} from '../../parsed-deck.js';
import {applySetting} from '../../settings/in-deck.js';
import {lineCounter, type Property, propertiesOf} from './nodes.js';
import {jsonEditor} from './write.js';

/** Numbers are taken as written, so that `1.50` and long ones stay as they are. */
function textsOf(node: Node, text: string): string[] {
	if (node.type === 'array') return (node.children ?? []).flatMap(child => textsOf(child, text));
	if (node.type === 'object')
		return propertiesOf(node).flatMap(({key, value}) => (key === 'text' ? textsOf(value, text) : []));
	if (node.type === 'null') return [];
	const value = node.type === 'string' ? String(node.value) : text.slice(node.offset, node.offset + node.length);
	return [value.replaceAll(/\r\n?/g, '\n').replaceAll('\0', '').trim()].filter(Boolean);
}

/** What each key of a card stands for. The keys come joined, as most cards of a file share them. */
const columnsOfKeys = memoize((keys: string) => columnsNamedBy(keys.split('\n', 100)));

function namedProperties(node: Node): Array<Property & Column> {
	const properties = propertiesOf(node);
	const columns = columnsOfKeys(properties.map(({key}) => key).join('\n')) ?? [];
	return properties.map((property, index) => ({...property, ...columns[index]}));
}

/** Quiz files list their options under `options`, or under `answers` with the right one flagged or named beside them. */
function readOptions(note: Note, properties: readonly Property[], text: string): void {
	const list = properties.find(
		({key, value}) => value.type === 'array' && (namesOptions(key) || /^answers$/i.test(key)),
	);
	if (!list) return;
	const isPointer = ({key}: {key: string}): boolean => /^(?:is_?)?(?:correct|right)|^answer(?:_?index)?$/i.test(key);
	const flagged = list.value.children?.find(option =>
		propertiesOf(option).some(flag => isPointer(flag) && flag.value.value === true),
	);
	const pointer = flagged ?? properties.find(isPointer)?.value;
	if (!pointer && !namesOptions(list.key)) return;
	note.answer = (pointer && textsOf(pointer, text)[0]) ?? note.answer;
	note.wrong = textsOf(list.value, text);
	if (!namesOptions(list.key)) note.also = undefined;
	note.extras = note.extras?.filter(({name}) => name !== list.key && !isPointer({key: name}));
	resolveOptions(note, 0);
}

function readCard(node: Node, text: string, line: number): Note {
	const note = blankNote({line, start: node.offset, end: node.offset + node.length});
	const pair = node.type === 'array' ? (['question', 'answer', 'category'] as const) : [];
	for (const [index, field] of pair.entries()) {
		const cell = node.children?.[index];
		if (cell) fillField(note, field, textsOf(cell, text).join(', '));
	}
	const properties = namedProperties(node);
	// Open Trivia DB sends its text with HTML entities.
	const decode = properties.some(({key}) => key === 'incorrect_answers') ? decodeHTMLStrict : String;
	for (const {field, extra, isAlsoTags, value} of properties) {
		const texts = textsOf(value, text).map(item => decode(item).trim());
		const [first = '', ...others] = texts;
		const isList = value.type === 'array';
		if ((field === 'tags' || isAlsoTags) && first) note.tags = isList ? tagsOfList(texts) : splitTags(first);
		if (extra === 'fields' && value.type === 'object') {
			for (const {key, value: inner} of propertiesOf(value)) addExtra(note, key, textsOf(inner, text).join(', '));
		} else if (extra) {
			addExtra(note, extra, texts.join(', '));
		} else if ((field === 'also' || field === 'wrong') && isList) {
			note[field] = [...(note[field] ?? []), ...texts].filter(Boolean);
		} else if (field && field !== 'tags') {
			fillField(note, field, field === 'answer' || field === 'category' ? first : texts.join('\n'));
			if (field === 'answer' && others.length > 0) note.also = [...(note.also ?? []), ...others];
		}
	}
	readOptions(note, properties, text);
	return note;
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
		const isTagList = key === 'tags' && value.type === 'array' && !isCard(root as Node);
		if (value.children && !isTagList) continue;
		const written = isTagList ? textsOf(value, text) : (value.value ?? '');
		applySetting(parsed, key === 'name' ? 'title' : key, written, lineOf(value.offset));
	}
	const items = lists.flatMap(({list, key}) => (list.children ?? []).map(node => ({node, key})));
	if (root && lists.length === 0 && isCard(root)) items.push({node: root, key: undefined});
	for (const {node, key} of items) {
		// After a syntax error the parser can only guess.
		if (fault && node.offset + node.length > fault.offset) break;
		const note = readCard(node, text, lineOf(node.offset));
		if (lists.length > 1) note.category ||= key ?? '';
		if (note.question && note.answer) parsed.notes.push(note);
		else parsed.problems.push(error(note.line, 'this is no card; give it a "question" and an "answer", neither empty'));
	}
	if (fault) {
		parsed.problems.push(
			error(lineOf(fault.offset), `invalid JSON (${fault.cause}); nothing is read from here on until it is mended`),
		);
	} else if (lists.length === 0 && items.length === 0) {
		parsed.isNoDeck = true;
		parsed.problems = [
			warning(1, 'no cards found; a JSON deck is an array of objects with a "question" and an "answer"'),
		];
	} else if (lists[0] && lists.length === 1) {
		parsed.editor = jsonEditor(text, lists[0].list, namedProperties);
	}
	return parsed;
}
