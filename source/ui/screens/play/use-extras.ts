import {foldedExtrasOf} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {useApp} from '../../app-context.js';
import type {Handler} from '../../keymap.js';

/** The key that opens a card's folded extra fields, if it has any. */
export function useExtras(card: Card): Handler {
	const {open} = useApp();
	return foldedExtrasOf(card).length > 0 && (() => open({screen: 'extras', card}));
}
