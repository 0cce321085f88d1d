// A spreadsheet runs a cell that starts with = + - or @. An apostrophe in front keeps it text.

export function shieldFormula(cell: string): string {
	return /^'*[=+\-@]/.test(cell) ? `'${cell}` : cell;
}

/** In a file typed by hand, `'+'` is a quoted symbol. Only a file we wrote is sure to mean the shield. */
export function unshieldFormula(cell: string, isOurs: boolean): string {
	return /^'+[=+\-@]/.test(cell) && (isOurs || cell.lastIndexOf("'") === 0) ? cell.slice(1) : cell;
}
