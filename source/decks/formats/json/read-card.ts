import type {Node} from 'jsonc-parser';
import {blankNote, type Note} from '../../../model/note.js';
import {splitTags, tagsOfList} from '../../../model/tags.js';
import {memoize} from '../../../support/collections.js';
import {loadLibrary} from '../../../support/libraries.js';
import {addExtra, fillField} from '../../fields.js';
import {limits} from '../../limits.js';
import {type Column, columnsNamedBy, fillColumn, joinArticles} from '../../tables/columns.js';
import {namesOptions, resolveOptions} from '../../tables/options.js';
import {type Property, propertiesOf} from './nodes.js';

/** Numbers are taken as written, so that `1.50` and long ones stay as they are. */
export function textsOf(node: Node, text: string): string[] {
	if (node.type === 'array') return (node.children ?? []).flatMap(child => textsOf(child, text));
	if (node.type === 'object')
		return propertiesOf(node).flatMap(({key, value}) => (key === 'text' ? textsOf(value, text) : []));
	if (node.type === 'null') return [];
	const value = node.type === 'string' ? String(node.value) : text.slice(node.offset, node.offset + node.length);
	return [value.replaceAll(/\r\n?/g, '\n').replaceAll('\0', '').trim()].filter(Boolean);
}

/** What each key of a card stands for. The keys come joined, as most cards of a file share them. */
const columnsOfKeys = memoize((keys: string) => columnsNamedBy(keys.split('\n', 100)));

export function namedProperties(node: Node): Array<Property & Column> {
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

export function readCard(node: Node, text: string, line: number): Note {
	const note = blankNote({line, start: node.offset, end: node.offset + node.length});
	const pair = node.type === 'array' ? (['question', 'answer', 'category'] as const) : [];
	for (const [index, field] of pair.entries()) {
		const cell = node.children?.[index];
		if (cell) fillField(note, field, textsOf(cell, text).join(', '));
	}
	for (const [index, cell] of (pair.length > 0 ? (node.children ?? []) : []).slice(3, limits.fieldsInCard).entries()) {
		addExtra(note, `Field ${index + 4}`, textsOf(cell, text).join(', '));
	}
	const properties = namedProperties(node);
	// Open Trivia DB sends its text with HTML entities.
	const decode = properties.some(({key}) => key === 'incorrect_answers')
		? loadLibrary('entities/decode').decodeHTMLStrict
		: String;
	for (const {field, extra, isAlsoTags, isReading, value} of properties) {
		const texts = textsOf(value, text).map(item => decode(item).trim());
		const [first = '', ...others] = texts;
		const isList = value.type === 'array';
		if ((field === 'tags' || isAlsoTags) && first) note.tags = isList ? tagsOfList(texts) : splitTags(first);
		if (extra === 'fields' && value.type === 'object') {
			for (const {key, value: inner} of propertiesOf(value)) addExtra(note, key, textsOf(inner, text).join(', '));
		} else if (extra) {
			fillColumn(note, {extra, isReading}, texts.join(', '));
		} else if ((field === 'also' || field === 'wrong') && isList) {
			note[field] = [...(note[field] ?? []), ...texts].filter(Boolean);
		} else if (field && field !== 'tags') {
			fillField(note, field, field === 'answer' || field === 'category' ? first : texts.join('\n'));
			if (field === 'answer' && others.length > 0) note.also = [...(note.also ?? []), ...others];
		}
	}
	joinArticles(note, properties);
	readOptions(note, properties, text);
	return note;
}

export function isCard(node: Node): boolean {
	return namedProperties(node).some(({field}) => field === 'question');
}
