import {render} from 'ink-testing-library';
import {expect, test} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {Preview} from '../../source/ui/screens/picker/preview.js';
import {openProfile} from '../support/profile.js';
import {scratch} from '../support/scratch.js';
import {vault} from '../support/vault.js';

const allDecks = {kind: 'folder', name: 'All decks', path: ''};
const previewOf = catalogue =>
	render(<Preview row={allDecks} catalogue={catalogue} width={50} height={10} />).lastFrame();

test('a vault that is still being searched is not said to hold no decks', () => {
	const catalogue = vault().open();
	expect(previewOf(catalogue)).toContain('Looking for decks…');
	while (!catalogue.isComplete) catalogue.work(1000);
	expect(previewOf(catalogue)).toContain('1 deck in');
});

test('nor is a folder whose decks are listed but not yet read', () => {
	const catalogue = new Catalogue(scratch({'a.csv': 'dog,perro\n', 'b.csv': 'cat,gato\n'}), openProfile());
	expect(previewOf(catalogue)).toContain('Looking for decks…');
	while (!catalogue.isComplete) catalogue.work(1000);
	expect(previewOf(catalogue)).toContain('2 decks in');
});
