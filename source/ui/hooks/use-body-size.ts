import {leastSize, useSize} from '../host.js';

/** The room that a screen leaves for its content, inside its margins, title, status line and footer. */
export function useBodySize(): {width: number; height: number} {
	const {columns, rows} = useSize();
	// A window that is too small shows a notice, but the screens under it still lay themselves out.
	return {width: Math.max(columns, leastSize.columns) - 2, height: Math.max(rows, leastSize.rows) - 3};
}

/** Whether a card has to do without all that it can spare. */
export function useIsLow(): boolean {
	return useBodySize().height <= 14;
}
