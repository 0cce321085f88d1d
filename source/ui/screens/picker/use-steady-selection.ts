import {useContext, useLayoutEffect, useRef} from 'react';
import {IsShownContext} from '../../app-context.js';
import type {Cursor} from '../../hooks/use-cursor.js';
import type {PickerRow} from './rows.js';
import {keyOf} from './rows.js';

/** Keeps the cursor on its deck as others come and go, and puts it on a deck that was just made or imported. */
export function useSteadySelection(rows: readonly PickerRow[], cursor: Cursor, filter: string): void {
	const isShown = useContext(IsShownContext);
	const keys = rows.map(keyOf);
	const last = useRef({keys, index: cursor.index, filter, row: rows[cursor.index]});
	useLayoutEffect(() => {
		if (!isShown) return;
		const before = last.current;
		last.current = {keys, index: cursor.index, filter, row: rows[cursor.index]};
		if (before.filter !== filter || before.keys.length === keys.length) return;
		const known = new Set(before.keys);
		const wasMaking = before.row?.kind === 'new' || before.row?.kind === 'package';
		const made = wasMaking ? rows.findIndex(row => row.kind === 'deck' && !known.has(keyOf(row))) : -1;
		// A key may have moved the cursor as well, over the rows that the learner saw.
		const place = cursor.index === Math.min(before.index, keys.length - 1) ? before.index : cursor.index;
		const index = made === -1 ? keys.indexOf(before.keys[place] ?? '') : made;
		if (index !== -1) cursor.moveTo(index);
	});
}
