import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {vault} from '../support/vault.js';

const names = ({items}) => items.map(({found}) => found.relativePath);

function counted(catalogue) {
	catalogue.readChanged();
	return catalogue;
}

test("a vault's notes are listed only once they are found to hold cards", () => {
	const catalogue = vault().open();
	expect(names(catalogue)).toEqual([]);
	expect(catalogue.isSearching).toBe(true);
	expect(names(counted(catalogue))).toEqual(['cards.md']);
	expect(catalogue.isSearching).toBe(false);
});

test('notes with no cards are not read again because the log has changed', () => {
	const {open, profile} = vault();
	const [card] = counted(open()).openAll()[0].cards;
	profile.progress.record({kind: 'suspend', card: card.id});
	const catalogue = open();
	expect(names(catalogue)).toEqual(['cards.md']);
	catalogue.refresh();
	expect(catalogue.passedOver).toHaveLength(121);
});

test('a note that gained a card while the app was closed is found at the next look', () => {
	const {open, folder} = vault();
	counted(open());
	writeFileSync(join(folder, 'note 7.md'), '#flashcards\nred::rojo\n');
	const catalogue = open();
	expect(catalogue.openAll().flatMap(deck => deck.cards)).toHaveLength(2);
	expect(names(counted(catalogue))).toEqual(['cards.md', 'note 7.md']);
});

test('a deck that was removed while the app was closed drops out', () => {
	const {open, folder} = vault();
	counted(open());
	rmSync(join(folder, 'cards.md'));
	expect(names(counted(open()))).toEqual([]);
});

test('a large folder that was never seen is searched after it opens, or as soon as its cards are wanted', () => {
	const {open, folder} = vault(1100);
	const picker = open();
	const review = open();
	const game = open();
	writeFileSync(join(folder, 'late.csv'), 'red,rojo\n');
	expect(names(picker)).toEqual([]);
	expect(picker.isSearching).toBe(true);
	expect(review.indexed().filter(deck => deck.cards > 0)).toHaveLength(2);
	expect(game.openAll().flatMap(deck => deck.cards)).toHaveLength(2);
	expect(names(counted(picker))).toEqual(['cards.md', 'late.csv']);
	expect(picker.isSearching).toBe(false);
});

test('a folder that goes while it is open is empty, and one that can’t be searched at first is refused', () => {
	const {open, folder} = vault(1100);
	const searched = open();
	const unsearched = open();
	searched.refresh();
	rmSync(folder, {recursive: true});
	searched.refresh();
	expect(names(counted(searched))).toEqual([]);
	expect(() => counted(unsearched)).toThrow('Cannot open');
});
