// Several answers in one cell or line, as in `Burma | Myanmar`.

export function splitList(text: string): string[] {
	const items = [''];
	for (const [piece] of text.matchAll(/\\[\\|;]|[^\\|;]+|./gs)) {
		if (piece === '|' || piece === ';') items.push('');
		else items[items.length - 1] += piece.length === 2 && piece.startsWith('\\') ? piece.charAt(1) : piece;
	}
	return items.map(item => item.trim()).filter(item => item !== '');
}

export function joinList(items: readonly string[]): string {
	return items.map(item => item.replaceAll(/[\\|;]/g, '\\$&')).join(' | ');
}
