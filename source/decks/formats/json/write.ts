import type {Node} from 'jsonc-parser';
import {withText} from '../../../content/html/edit.js';
import {type Entry, type FieldName, type Fields, fieldNames, type Note} from '../../../model/note.js';
import {toSafeJson} from '../../../support/text.js';
import {changedFields, extraText, fieldsOf, fieldText} from '../../fields.js';
import type {DeckEditor} from '../../parsed-deck.js';
import type {Splice} from '../../splices.js';
import {isHtml, withoutMarkup} from './marked-up.js';
import {namedProperties} from './read-card.js';

function endOf(node: Node): number {
	return node.offset + node.length;
}

/** Changes a list of cards in place, keeping its key names, its indentation and the keys that we don't read. */
export function jsonEditor(text: string, list: Node): DeckEditor {
	const cards = list.children ?? [];
	const spaceBefore = (offset: number): string => /\s*$/.exec(text.slice(Math.max(0, offset - 80), offset))?.[0] ?? '';
	const nodeOf = (note: Note): Node => cards.find(card => card.offset === note.start) as Node;
	const toJson = (card: Entry, name: FieldName): string =>
		card.kind === 'cloze' ? JSON.stringify(card[name] ?? '') : withoutMarkup(JSON.stringify(card[name] ?? ''));
	const property = (card: Fields, name: FieldName, key: string = name): string =>
		`${JSON.stringify(key)}: ${toJson(card, name)}`;
	const filled = (card: Fields): FieldName[] => fieldNames.filter(name => fieldText(card, name) !== '');
	const propertySpace = (node?: Node): string => (node?.children?.[0] ? spaceBefore(node.children[0].offset) : '');

	return {
		fields: fieldNames,
		add(card) {
			const last = cards.at(-1);
			const keys = last ? namedProperties(last) : [];
			const properties = filled(card).map(name => property(card, name, keys.find(({field}) => field === name)?.key));
			const space = propertySpace(last);
			const object = `{${space}${properties.join(`,${space || ' '}`)}${last ? spaceBefore(endOf(last) - 1) : ''}}`;
			if (!last) return [{start: list.offset, end: endOf(list), text: `[\n  ${object}\n]`}];
			return [{start: endOf(last), end: endOf(last), text: `,${spaceBefore(last.offset)}${object}`}];
		},
		replace(note, card) {
			const node = nodeOf(note);
			const properties = namedProperties(node);
			const end = endOf(node.children?.at(-1) ?? node);
			return changedFields(note, card).map((name): Splice => {
				const old = properties.find(({field}) => field === name)?.value;
				const isMarkedUp = old && isHtml(old, text);
				const html = isMarkedUp ? withText(String(old.value), fieldText(card, name), note.kind === 'cloze') : '';
				if (old && html.includes('<')) return {start: old.offset, end: endOf(old), text: JSON.stringify(html)};
				if (old) return {start: old.offset, end: endOf(old), text: toJson(card, name)};
				return {start: end, end, text: `,${propertySpace(node) || ' '}${property(card, name)}`};
			});
		},
		remove(note) {
			const index = cards.indexOf(nodeOf(note));
			const before = cards[index - 1];
			const after = cards[index + 1];
			if (after) return [{start: note.start, end: after.offset, text: ''}];
			return [{start: before ? endOf(before) : list.offset + 1, end: note.end, text: ''}];
		},
	};
}

export function writeJson(cards: readonly Fields[]): string {
	const objects = cards.map(card => {
		const {extras, ...named} = fieldsOf(card);
		return {...named, fields: extras && Object.fromEntries(extras.map(({name}) => [name, extraText(card, name)]))};
	});
	return `${withoutMarkup(toSafeJson(objects))}\n`;
}
