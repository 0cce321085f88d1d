import {useState} from 'react';
import {type Cursor, stepOf} from '../../hooks/use-cursor.js';
import type {PickerRow} from './rows.js';

type Folding = {folded: ReadonlySet<string>; fold(key: string, rows: readonly PickerRow[], cursor: Cursor): void};

/** As in a file tree: right opens a folder, and left closes it or else goes up to the one above. */
export function useFolding(): Folding {
	const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
	const fold: Folding['fold'] = (key, rows, cursor) => {
		const row = rows[cursor.index];
		if (!row) return;
		const isLeft = stepOf(key) < 0;
		if (row.kind === 'folder' && !(isLeft && row.isFolded)) {
			const isAll = row.path === '';
			const closes = isLeft || (key === ' ' && (isAll ? folded.size === 0 : !row.isFolded));
			const paths = isAll ? rows.flatMap(other => (other.kind === 'folder' && other.path) || []) : [row.path];
			setFolded(new Set(closes ? [...folded, ...paths] : [...folded].filter(path => !isAll && path !== row.path)));
		} else if (isLeft && row.depth > 0) {
			cursor.moveTo(rows.findLastIndex((other, index) => index < cursor.index && other.depth < row.depth));
		}
	};
	return {folded, fold};
}
