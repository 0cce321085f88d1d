import type {Node} from 'jsonc-parser';
import {hasNumberedGap} from '../../../content/numbered-gaps.js';
import {blankNote, type Note} from '../../../model/note.js';
import {splitTags, tagsOfList} from '../../../model/tags.js';
import {memoize} from '../../../support/collections.js';
import {loadLibrary} from '../../../support/libraries.js';
import {addExtra, fillField} from '../../fields.js';
import {limits} from '../../limits.js';
import {type Column, columnsNamedBy, columnsUnder, fillColumn, joinArticles} from '../../tables/columns.js';
import {namesKey, namesSideOutright, optionColumnsIn} from '../../tables/field-names.js';
import {quizFields} from '../../tables/options.js';
import {hasGaps, isHtml, textOfHtml} from './marked-up.js';
import {type Property, propertiesOf} from './nodes.js';

/** Numbers are taken as written, so that `1.50` and long ones stay as they are. */
export function textsOf(node: Node, text: string): string[] {
	if (node.type === 'array') return (node.children ?? []).flatMap(child => textsOf(child, text));
	if (node.type === 'object')
		return propertiesOf(node).flatMap(({key, value}) => (key === 'text' ? textsOf(value, text) : []));
	if (node.type === 'null') return [];
	const written = node.type === 'string' ? String(node.value) : text.slice(node.offset, node.offset + node.length);
	const value = isHtml(node, text) ? textOfHtml(written) : written;
	return [value.replaceAll(/\r\n?/g, '\n').replaceAll('\0', '').trim()].filter(Boolean);
}

/** What each key of a card stands for. The keys come joined, as most cards of a file share them. */
const columnsOfKeys = memoize((joined: string) => {
	const keys = joined.split('\n', 100);
	const isHalfNamed = keys.length > 1 && keys.some(key => key.length > 1 && namesSideOutright(key));
	return columnsNamedBy(keys) ?? (isHalfNamed ? columnsUnder(keys) : undefined);
});

/** Why it is unsure which keys are the card's sides, if it is: one is not named, and it could be another. */
export function unsureKeyIn(node: Node): string | undefined {
	const properties = namedProperties(node);
	const hasGap = properties.some(({value}) => hasNumberedGap(String(value.value)));
	if (hasGap || columnsNamedBy(properties.map(({key}) => key))) return undefined;
	const taken = properties.find(
		({field, key}) => (field === 'question' || field === 'answer') && !namesSideOutright(key),
	);
	const hasRival = properties.some(({extra, value}) => extra && value.type === 'string');
	return taken && (hasRival || taken.value.type !== 'string')
		? `no key is named as the ${taken.field}, so "${taken.key}" was taken`
		: undefined;
}

export function namedProperties(node: Node): Array<Property & Column> {
	const properties = propertiesOf(node);
	// A text with gaps is the question, under whatever key, and needs no answer.
	const gapped = properties.find(({value}) => typeof value.value === 'string' && hasNumberedGap(value.value));
	const keys = properties.map(({key}) => key);
	const asCloze = gapped && [...keys.map(key => (key === gapped.key ? 'question' : key)), 'back'];
	const columns = columnsOfKeys(keys.join('\n')) ?? (asCloze && columnsOfKeys(asCloze.join('\n'))) ?? [];
	return properties.map((property, index) => ({...property, ...columns[index]}));
}

function nameOf(option: Node, text: string): string | undefined {
	const name = propertiesOf(option).find(({key}) => /^(?:id|label|key|letter)$/i.test(key));
	return name && textsOf(name.value, text)[0];
}

/** Quiz files list their options under `options`, under `answers`, or under a key each. Returns whether the note is such a quiz. */
function readOptions(note: Note, properties: ReadonlyArray<Property & Column>, text: string): boolean {
	const namesOptions = (key: string): boolean => optionColumnsIn([key]).length > 0;
	const list = properties.find(({key, value}) => value.children && (namesOptions(key) || /^answers$/i.test(key)));
	const single = properties.filter(({isOption, value}) => isOption && !value.children).map(({value}) => value);
	const parts = propertiesOf(list?.value);
	// Some data sets have the texts in one list, beside a list of their labels.
	const texts = parts.find(({key, value}) => key === 'text' && value.type === 'array')?.value.children;
	const items = texts ?? (parts.length > 0 ? parts.map(({value}) => value) : (list?.value.children ?? single));
	const isPointer = ({key}: {key: string}): boolean => namesKey(key) || /^answer(?:_?index)?$/i.test(key);
	const flagged = items.filter(option =>
		propertiesOf(option).some(flag => isPointer(flag) && flag.value.value === true),
	);
	const pointer = properties.find(isPointer)?.value;
	if (items.length === 0 || (list && !pointer && flagged.length === 0 && !namesOptions(list.key))) return false;
	const options = items.map(item => textsOf(item, text)[0] ?? '');
	const right = flagged.flatMap(item => textsOf(item, text));
	// An export names the wrong options, and so all the others are right.
	const wrong = list && properties.find(({key, value}) => key === 'wrong' && value.type === 'array')?.value;
	if (wrong && options.includes(note.answer)) {
		const others = options.filter(option => !textsOf(wrong, text).includes(option));
		Object.assign(note, quizFields(options, [...new Set([note.answer, ...others])], note.also));
		return false;
	}
	note.extras = note.extras?.filter(({name}) => name !== list?.key && !isPointer({key: name}));
	note.also = [];
	note.answer = right[0] ?? (pointer ? textsOf(pointer, text).join(', ') : note.answer);
	// An option may have a name of its own, and so may a key such as `choice1`.
	const names = parts.length > 0 && !texts ? parts.map(({key}) => key) : items.map(item => nameOf(item, text));
	const numbered = list ? [] : properties.filter(({isOption}) => isOption).map(({key}) => /[1-9]$/.exec(key)?.[0]);
	const place = options.includes(note.answer) ? -1 : (list ? names : numbered).indexOf(note.answer);
	if (place !== -1) right.push(options[place] as string);
	Object.assign(note, right.length > 0 ? quizFields(options, right, note.also) : {wrong: options});
	return right.length === 0;
}

/** The property whose text has Anki's gaps. */
function gappedIn(node: Node, text: string): Property | undefined {
	return propertiesOf(node).find(({value}) => hasGaps(value, text));
}

const fieldsByPosition = ['question', 'answer', 'category'] as const;

/** For a card that is written as a list: `["dog", "perro"]`. */
function fillByPosition(note: Note, cells: readonly Node[], text: string): void {
	for (const [index, cell] of cells.slice(0, limits.fieldsInCard).entries()) {
		const field = fieldsByPosition[index];
		const written = textsOf(cell, text).join(', ');
		if (field) fillField(note, field, written);
		else addExtra(note, `Field ${index + 1}`, written);
	}
}

/** A note that `isQuiz` has all its options as `wrong`, and its key as its answer. */
export function readCard(node: Node, text: string, line: number): {note: Note; isQuiz: boolean} {
	const note = blankNote({line, start: node.offset, end: node.offset + node.length});
	if (node.type === 'array') fillByPosition(note, node.children ?? [], text);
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
	const gapped = gappedIn(node, text);
	if (!gapped) return {note, isQuiz: readOptions(note, properties, text)};
	const [question = ''] = textsOf(gapped.value, text);
	const others = [note.question, note.answer].filter(side => side && side !== question);
	note.extras = note.extras?.filter(({name}) => name !== gapped.key);
	const remark = [...others, note.note].filter(Boolean).join('\n') || undefined;
	return {note: {...note, kind: 'cloze', gapSyntax: 'numbered', question, answer: '', note: remark}, isQuiz: false};
}

export function isCard(node: Node): boolean {
	return namedProperties(node).some(({field}) => field === 'question');
}
