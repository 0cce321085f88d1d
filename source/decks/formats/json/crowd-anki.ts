// The add-on CrowdAnki writes a deck as JSON, with its note types. Its cards read as those of a package do.

import {getNodeValue, type Node} from 'jsonc-parser';
import {numberedGaps} from '../../../content/numbered-gaps.js';
import {blankNote} from '../../../model/note.js';
import {lineCounter} from '../../../support/text.js';
import {type NoteType, noteTypeOf} from '../../anki-notes/note-type.js';
import type {Model} from '../../anki-notes/schema.js';
import type {Version} from '../../anki-notes/version.js';
import {viewOf} from '../../anki-notes/view.js';
import {limits} from '../../limits.js';
import {emptyDeck, type ParsedDeck} from '../../parsed-deck.js';
import {error, report} from '../../problems.js';
import {propertiesOf} from './nodes.js';

const valueAt = (node: Node, name: string): Node | undefined => propertiesOf(node).find(({key}) => key === name)?.value;

const itemsAt = (node: Node, name: string): Node[] => valueAt(node, name)?.children ?? [];

const textsAt = (node: Node, name: string): string[] => itemsAt(node, name).map(({value}) => String(value ?? ''));

export function isCrowdAnki(root: Node): boolean {
	return valueAt(root, '__type__')?.value === 'Deck' && !!valueAt(root, 'notes');
}

/** Each deck with its whole name, before those inside it. */
function decksIn(deck: Node, above = ''): Array<{deck: Node; name: string}> {
	const name = above + String(valueAt(deck, 'name')?.value ?? '');
	return [{deck, name}, ...itemsAt(deck, 'children').flatMap(child => decksIn(child, `${name}::`))];
}

function typeOf(node: Node): NoteType | undefined {
	const model: Model = getNodeValue(node);
	const isList = (items: unknown, key: string): boolean =>
		Array.isArray(items) && items.every(item => typeof item?.[key] === 'string');
	const isSound = isList(model?.flds, 'name') && isList(model.tmpls, 'qfmt') && isList(model.tmpls, 'afmt');
	return isSound ? noteTypeOf({model, imported: ''}) : undefined;
}

/** The file lists no cards, so each that the note could have is tried. */
function ordsOf({type, fields}: Version): number[] {
	if (!type.isCloze) return [...type.templates.keys()];
	return numberedGaps(fields.join(' '))
		.numbers.slice(0, limits.gapsInText)
		.map(number => number - 1);
}

export function readCrowdAnki(root: Node, text: string): ParsedDeck {
	const parsed = emptyDeck();
	const lineOf = lineCounter(text);
	const decks = decksIn(root);
	const models = decks.flatMap(({deck}) => itemsAt(deck, 'note_models'));
	const types = new Map(models.map(model => [valueAt(model, 'crowdanki_uuid')?.value, typeOf(model)]));
	const notes = decks.flatMap(({deck, name}) => itemsAt(deck, 'notes').map(node => ({node, deck: name})));
	parsed.settings.title = decks[0]?.name.slice(0, 200) || undefined;
	for (const {node, deck} of notes.sort((one, other) => one.node.offset - other.node.offset)) {
		const place = {line: lineOf(node.offset), start: node.offset, end: node.offset + node.length};
		const type = types.get(valueAt(node, 'note_model_uuid')?.value);
		const written = textsAt(node, 'fields');
		const version = type && {
			type,
			fields: type.fields.map((_, index) => written[index] ?? ''),
			tags: textsAt(node, 'tags'),
		};
		const view =
			version &&
			viewOf(
				version,
				ordsOf(version).map(ord => ({ord, deck})),
			);
		// As in Anki, a template makes a card only if its front shows a field.
		const entries = view?.entries.filter(({sources}) => sources.question.some(source => source.text !== '')) ?? [];
		const id = `guid ${valueAt(node, 'guid')?.value ?? place.start}`;
		for (const {entry} of entries) parsed.notes.push({...blankNote(place), ...entry, id, slot: undefined});
		const cause = view ? (view.skipped[0] ?? 'nothing to read on the front') : 'its note type is missing';
		if (entries.length === 0) report(parsed, error(place.line, `this note makes no card: ${cause}`));
	}
	return parsed;
}
