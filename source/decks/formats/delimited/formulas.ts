// A spreadsheet runs a cell that starts with = + - or @. An apostrophe in front keeps it text.

export function shieldFormula(cell: string): string {
	return /^'*[=+\-@]/.test(cell) ? `'${cell}` : cell;
}

/** Takes that apostrophe off again. In a file that we did not write, `'+'` is a quoted symbol and keeps both. */
export function unshieldFormula(cell: string, isOurs: boolean): string {
	return /^'+[=+\-@]/.test(cell) && (isOurs || cell.lastIndexOf("'") === 0) ? cell.slice(1) : cell;
}
