import {render} from 'ink-testing-library';
import {expect, test} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {Overview} from '../../source/catalogue/overview.js';
import {Preview} from '../../source/ui/screens/picker/preview.js';
import {openProfile} from '../support/profile.js';
import {scratch} from '../support/scratch.js';
import {vault} from '../support/vault.js';

const allDecks = {kind: 'folder', name: 'All decks', path: ''};

function previewsOf(catalogue, profile) {
	const overview = new Overview(catalogue, profile);
	const preview = () =>
		render(<Preview row={allDecks} catalogue={catalogue} overview={overview} width={50} height={10} />).lastFrame();
	const before = preview();
	overview.work(Number.POSITIVE_INFINITY);
	return {before, after: preview()};
}

test('a vault that is still being searched is not said to hold no decks', () => {
	const {open, profile} = vault();
	const {before, after} = previewsOf(open(), profile);
	expect(before).toContain('Looking for decks…');
	expect(after).toContain('1 deck in');
});

test('nor is a folder whose decks are listed but not yet read', () => {
	const profile = openProfile();
	const {before, after} = previewsOf(
		new Catalogue(scratch({'a.csv': 'dog,perro\n', 'b.csv': 'cat,gato\n'}), profile),
		profile,
	);
	expect(before).toContain('Looking for decks…');
	expect(after).toContain('2 decks in');
});
