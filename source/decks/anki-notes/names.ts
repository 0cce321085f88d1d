// The names of Anki's decks and fields, as a Markdown deck can hold them.

import {memoize} from '../../support/collections.js';
import {collapseSpaces, excerpt} from '../../support/text.js';
import {subdeckOf} from '../formats/anki-text/layout.js';
import {limits} from '../limits.js';

/** Without control codes, and no longer than a heading may be. */
const tidyDeckName = memoize((name: string) =>
	collapseSpaces(
		[...name.slice(0, limits.titleLength * 2).replaceAll(/\p{Cc}/gu, ' ')].slice(0, limits.titleLength).join(''),
	),
);

export const topDeckOf = memoize(
	(deck: string) => collapseSpaces(tidyDeckName(deck).split('::')[0] ?? '') || 'Default',
);

export const categoryOf = memoize((deck: string) => collapseSpaces(subdeckOf(tidyDeckName(deck))) || topDeckOf(deck));

/** What an extra field's marker can hold of a field's name. */
export const labelOf = memoize((field: string) => excerpt(field.replaceAll('):', ')'), 60) || 'Field');
