// YAML is turned into the tree that JSON gives, and from there read in the same way.

import type {Node} from 'jsonc-parser';
import {type FieldName, type Fields, fieldNames, type Note} from '../../model/note.js';
import {UserError} from '../../support/errors.js';
import {loadLibrary} from '../../support/libraries.js';
import {endOfLine} from '../../support/text.js';
import {changedFields, fieldText} from '../fields.js';
import {limits, nestedTooDeeply} from '../limits.js';
import {type DeckEditor, emptyDeck, type ParsedDeck} from '../parsed-deck.js';
import {removeLines, type Splice} from '../splices.js';
import {fieldsNamedBy} from '../tables/field-names.js';
import {withoutMarkup} from './json/marked-up.js';
import {noCardsInTree, readTree, type Tree, withoutFence} from './json/read.js';
import {namedProperties} from './json/read-card.js';
import {jsonEditor} from './json/write.js';
import {yamlDocuments} from './yaml-documents.js';

/** Most YAML in a folder configures something. This tells so without the parser, which is slow. */
function namesBothSides(text: string): boolean {
	const keys = new Set(
		text.slice(0, 20_000).match(/(?<=(?:^[\s-]{0,40}|[{,] ?)["']?)\p{L}[\p{L}\d _-]{0,30}(?=["']?:(?:\s|$))/gmu),
	);
	return fieldsNamedBy([...keys].slice(0, 200)) !== undefined;
}

function explain(text: string, {pos: [offset], message}: {pos: [number, number]; message: string}): string {
	const isTabbed = /^ *\t/.test(text.slice(text.lastIndexOf('\n', offset) + 1));
	return isTabbed ? 'indent with spaces, not tabs' : message.toLowerCase();
}

function parse(text: string): Tree {
	const yaml = loadLibrary('yaml');
	const anchors = new Map<string, Node>();
	const toNode = (node: unknown, depth: number): Node => {
		if (depth > limits.jsonDepth) throw new UserError(nestedTooDeeply);
		const {range: [offset = 0, end = 0] = [], anchor} = (node ?? {}) as {range?: number[]; anchor?: string};
		let length = end - offset;
		while (length > 0 && /\s/.test(text.charAt(offset + length - 1))) length--;
		const place = {offset, length};
		if (yaml.isSeq(node)) return {type: 'array', ...place, children: node.items.map(item => toNode(item, depth + 1))};
		if (yaml.isMap(node)) {
			const children = node.items.map((pair): Node => {
				const key = toNode(pair.key, depth + 1);
				const value = toNode(pair.value, depth + 1);
				return {
					type: 'property',
					offset: key.offset,
					length: value.offset + value.length - key.offset,
					children: [key, value],
				};
			});
			return {type: 'object', ...place, children};
		}
		// Only an alias of text is followed, so that a small file can't unfold into a huge one.
		if (yaml.isAlias(node)) return {type: 'null', ...anchors.get(node.source), ...place};
		if (!yaml.isScalar(node) || length === 0) return {type: 'null', ...place};
		const isFlag = node.type === 'PLAIN' && /^(?:true|false)$/.test(String(node.value));
		const scalar: Node = isFlag
			? {type: 'boolean', value: node.value === 'true', ...place}
			: {type: 'string', value: String(node.value), ...place};
		if (anchor && length < limits.titleLength) anchors.set(anchor, scalar);
		return scalar;
	};
	const documents = yamlDocuments(text);
	const roots = documents
		.filter(({contents}) => yaml.isMap(contents) || yaml.isSeq(contents))
		.map(({contents}) => toNode(contents, 0));
	const [first] = documents.flatMap(({errors}) => errors);
	const children = roots.flatMap(root => (root.type === 'array' ? (root.children ?? []) : root));
	return {
		root: roots.length > 1 ? {type: 'array', offset: 0, length: text.length, children} : roots[0],
		fault: first && {offset: first.pos[0], cause: `invalid YAML (${explain(text, first)})`},
	};
}

/** A JSON string or list is YAML too, so values are written as those. */
function yamlEditor(text: string, list: Node): DeckEditor {
	if (text[list.offset] === '[') return jsonEditor(text, list);
	const cards = list.children ?? [];
	const lineStart = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
	const lineEnd = ({offset, length}: Node): number => endOfLine(text, offset + length);
	const leadOf = ({offset}: Node): string => text.slice(lineStart(offset), offset);
	const written = (fields: Fields, name: FieldName): string => withoutMarkup(JSON.stringify(fields[name] ?? ''));
	const nextLine = (card: Node): string => `\n${' '.repeat(leadOf(card).length)}`;
	return {
		fields: fieldNames,
		add(fields) {
			const last = cards.at(-1) as Node;
			const keyOf = (name: FieldName): string => namedProperties(last).find(({field}) => field === name)?.key ?? name;
			const lines = fieldNames
				.filter(name => fieldText(fields, name))
				.map(name => `${keyOf(name)}: ${written(fields, name)}`);
			return [{start: lineEnd(last), end: lineEnd(last), text: `\n${leadOf(last)}${lines.join(nextLine(last))}`}];
		},
		replace(note: Note, fields) {
			const card = cards.find(({offset}) => offset === note.start) as Node;
			return changedFields(note, fields).map((name): Splice => {
				const old = namedProperties(card).find(({field}) => field === name)?.value;
				if (old) return {start: old.offset, end: old.offset + old.length, text: written(fields, name)};
				return {start: lineEnd(card), end: lineEnd(card), text: `${nextLine(card)}${name}: ${written(fields, name)}`};
			});
		},
		remove: note => removeLines(text, {...note, start: lineStart(note.start), end: endOfLine(text, note.end)}),
	};
}

export function readYaml(written: string): ParsedDeck {
	// Text pasted from a web page has no-break spaces. Every character keeps its place, for edits.
	const text = withoutFence(written).replaceAll(/^[ \u00a0]*(?:-[ \u00a0])?[\p{L}\d_]+:\s/gmu, start =>
		start.replaceAll('\u00a0', ' '),
	);
	if (!namesBothSides(text)) return {...emptyDeck(), whyNoDeck: noCardsInTree};
	const parsed = readTree(text, parse(text), list => yamlEditor(text, list));
	const isDeck = parsed.notes.length > 0 || /^[ \t-]*(?:question|front|q):/im.test(text.slice(0, 20_000));
	return isDeck ? parsed : {...emptyDeck(), whyNoDeck: noCardsInTree};
}
