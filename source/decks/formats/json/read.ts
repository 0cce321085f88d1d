import {type Node, type ParseError, parseTree, printParseErrorCode} from 'jsonc-parser';
import type {Note} from '../../../model/note.js';
import {UserError} from '../../../support/errors.js';
import {lineCounter} from '../../../support/text.js';
import {limits, nestedTooDeeply, tooMany} from '../../limits.js';
import {type DeckEditor, emptyDeck, type ParsedDeck} from '../../parsed-deck.js';
import {error, report, warning} from '../../problems.js';
import {applySetting} from '../../settings/in-deck.js';
import {answerByKeys} from '../../tables/options.js';
import {isCrowdAnki, readCrowdAnki} from './crowd-anki.js';
import {findCards} from './find-cards.js';
import {propertiesOf} from './nodes.js';
import {isCard, readCard, textsOf, unsureKeyIn} from './read-card.js';
import {jsonEditor} from './write.js';

/** JSON copied from a chat comes in a Markdown fence. Blanking it keeps every offset. */
export function withoutFence(text: string): string {
	return text.startsWith('```') ? text.replaceAll(/^```\w*$/gm, fence => ' '.repeat(fence.length)) : text;
}

/** The parser makes a node for every value, and goes one call deeper for every level. */
function checkSize(text: string): void {
	let values = 0;
	let depth = 0;
	let isInString = false;
	for (let at = 0; at < text.length; at++) {
		const character = text[at];
		if (isInString) {
			if (character === '\\') at++;
			isInString = character !== '"' && character !== '\n';
		} else if (character === '"') isInString = true;
		else if (character === ']' || character === '}') depth = Math.max(0, depth - 1);
		else if (character === '[' || character === '{' || character === ',') {
			if (character !== ',' && ++depth > limits.jsonDepth) throw new UserError(nestedTooDeeply);
			if (++values > limits.jsonValues) throw new UserError(tooMany('values', limits.jsonValues));
		}
	}
}

export type Tree = {root?: Node; fault?: {offset: number; cause: string}};

function parse(text: string): Tree {
	checkSize(text);
	const errors: ParseError[] = [];
	const root = parseTree(withoutFence(text), errors, {allowTrailingComma: true});
	const [first] = errors;
	if (!first) return {root};
	const cause = printParseErrorCode(first.error)
		.replaceAll(/\B[A-Z]/g, ' $&')
		.toLowerCase();
	return {root, fault: {offset: first.offset, cause: `invalid JSON (${cause})`}};
}

export function looksLikeJson(text: string): boolean {
	return /^\s*(?:\[\s*)?\{\s*"/.test(text.slice(0, 200));
}

export const noCardsInTree = 'no cards found; a deck is a list of objects with a "question" and an "answer"';

export function readJson(text: string): ParsedDeck {
	const tree = parse(text);
	if (tree.root && !tree.fault && isCrowdAnki(tree.root)) return readCrowdAnki(tree.root, text);
	return readTree(text, tree, list => jsonEditor(text, list));
}

/** Reads the cards of a parsed file, JSON or YAML. Only a file with one list of them gets an editor. */
export function readTree(text: string, {root, fault}: Tree, editorFor: (list: Node) => DeckEditor): ParsedDeck {
	const parsed = emptyDeck();
	const lineOf = lineCounter(text);
	const {lists, passedOver} = root ? findCards(root) : {lists: [], passedOver: []};
	for (const {key, value} of propertiesOf(root)) {
		const isTagList = key === 'tags' && value.type === 'array' && !isCard(root as Node);
		if (value.children && !isTagList) continue;
		const written = isTagList ? textsOf(value, text) : (value.value ?? '');
		applySetting(parsed, key === 'name' ? 'title' : key, written, lineOf(value.offset));
	}
	const items = lists.flatMap(({items, name}) => items.map(node => ({node, listName: name})));
	const quizzes: Note[] = [];
	for (const {node, listName} of items.sort((one, other) => one.node.offset - other.node.offset)) {
		// After a syntax error the parser can only guess.
		if (fault && node.offset + node.length > fault.offset) break;
		const {note, isQuiz} = readCard(node, text, lineOf(node.offset));
		if (lists.length > 1) note.category ||= listName ?? '';
		if (note.question && (note.answer || note.kind === 'cloze')) (isQuiz ? quizzes : parsed.notes).push(note);
		else report(parsed, error(note.line, 'this is no card; give it a "question" and an "answer", neither empty'));
	}
	parsed.notes = [...parsed.notes, ...answerByKeys(quizzes, 0, parsed)].sort((one, other) => one.start - other.start);
	const reason = items
		.slice(0, 200)
		.map(({node}) => unsureKeyIn(node))
		.find(Boolean);
	if (reason) parsed.doubts.push({about: 'cards', line: parsed.notes[0]?.line ?? 1, reason});
	for (const {offset} of passedOver.sort((one, other) => one.offset - other.offset)) {
		report(
			parsed,
			warning(lineOf(offset), 'this list was not read; if it holds cards, give each a "question" and an "answer"'),
		);
	}
	if (fault) {
		report(parsed, error(lineOf(fault.offset), `${fault.cause}; nothing is read from here on until it is mended`));
	} else if (lists.length === 0) {
		parsed.whyNoDeck = noCardsInTree;
		parsed.problems = [];
	} else if (lists[0]?.holder.type === 'array' && lists.length === 1) {
		parsed.editor = editorFor(lists[0].holder);
	}
	return parsed;
}
