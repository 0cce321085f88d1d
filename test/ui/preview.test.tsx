import {render} from 'ink-testing-library';
import {expect, test} from 'vitest';
import {Preview} from '../../source/ui/screens/picker/preview.js';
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
