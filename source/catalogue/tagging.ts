// Tags are written in the decks, so adding or removing one edits their files.

import {changeNotes} from '../decks/edit.js';
import type {Card} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import type {Fields, Note} from '../model/note.js';
import {tagKey} from '../model/tags.js';
import type {Change} from '../progress/card-changes.js';
import {groupBy} from '../support/collections.js';
import {UserError} from '../support/errors.js';
import {excerpt, plural} from '../support/text.js';
import type {Catalogue} from './catalogue.js';

/** Gives a note's new tags, or nothing to leave it as it is. */
type Retagging = (tags: readonly string[], card: Card) => readonly string[] | undefined;

/** `changed` has each changed card's tags from before. A file that can't take the change is left whole. */
function retag(
	catalogue: Catalogue,
	cards: readonly Card[],
	change: Retagging,
): {changed: Map<Card, readonly string[]>; refusals: string[]} {
	const changed = new Map<Card, readonly string[]>();
	const refusals: string[] = [];
	for (const [path, own] of groupBy(cards, card => card.file.path)) {
		try {
			const deck = catalogue.reopen(path);
			const wanted = new Set(own.map(({id}) => id));
			const notes = new Map<Note, Fields>();
			for (const card of deck.cards.filter(({id}) => wanted.has(id))) {
				const {note} = card.origin;
				const tags = change(note.tags ?? [], card);
				if (tags) notes.set(note, {...note, tags});
			}
			if (notes.size > 0) changeNotes(deck, notes);
			for (const card of deck.cards) if (notes.has(card.origin.note)) changed.set(card, card.origin.note.tags ?? []);
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			refusals.push(error.message);
		}
	}
	return {changed, refusals};
}

/** A tag belongs to a note, so its other cards change too. */
export function changeTags(catalogue: Catalogue, cards: readonly Card[], tag: string, adds: boolean): Change {
	const isIt = (other: string): boolean => tagKey(other) === tagKey(tag);
	const add: Retagging = tags => (tags.some(isIt) ? undefined : [...tags, tag]);
	const remove: Retagging = tags => (tags.some(isIt) ? tags.filter(other => !isIt(other)) : undefined);
	const {changed, refusals} = retag(catalogue, cards, adds ? add : remove);
	const [refusal] = refusals;
	const name = `"${excerpt(tag)}"`;
	if (changed.size === 0 && refusal) throw new UserError(refusal);
	if (changed.size === 0)
		return {summary: adds ? `They all have ${name} already.` : `None of them has ${name} as a tag of its own.`};

	const before = new Map<CardId, readonly string[]>(Array.from(changed, ([{id}, tags]) => [id, tags]));
	// Whatever else has happened to a note's tags since then stays.
	const putBack: Retagging = (tags, {id}) => {
		const old = before.get(id) ?? [];
		return tags.some(isIt) ? undefined : tags.toSpliced(old.findIndex(isIt), 0, old.find(isIt) ?? tag);
	};
	const undo = (): void => {
		const [failure] = retag(catalogue, [...changed.keys()], adds ? remove : putBack).refusals;
		if (failure) throw new UserError(failure);
	};
	const done = adds ? `Added ${name} to` : `Took ${name} off`;
	const leftFiles = plural(refusals.length, 'file as it was', 'files as they were');
	const left = refusal ? ` Left ${leftFiles}: ${refusal}` : '';
	return {summary: `${done} ${plural(changed.size, 'card')}.${left}`, undo};
}
