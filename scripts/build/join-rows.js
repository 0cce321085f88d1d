// Patched into Ink, which otherwise makes an object of every cell of every frame.

/** Characters that are one cell wide and never join their neighbours: Latin letters, and what the screens are drawn with. */
export const simple = String.raw`\u0020-\u007E\u00B7\u00C0-\u017F\u2022\u2026\u2039\u203A\u2190-\u2193\u2500-\u259F\u25B8\u25BE\u2713\u2717\u276F\u2800`;

const isSimple = new RegExp(`^[${simple}]*$`);
// biome-ignore lint/suspicious/noControlCharactersInRegex: a style starts with one
const styles = /\x1b\[[\d;]*m/g;

/** The frame that Ink's writes make. Nothing if any is clipped, overlaps another or has other characters. */
export function joinRows(operations, height) {
	const rows = Array.from({length: height}, () => []);
	for (const {type, x, y, text, transformers} of operations) {
		if (type !== 'write') return undefined;
		for (const [index, written] of text.split('\n').entries()) {
			const line = transformers.reduce((line, transform) => transform(line, index), written);
			const bare = line.replace(styles, '');
			if (!isSimple.test(bare)) return undefined;
			if (bare !== '') rows[y + index]?.push({x, line, width: bare.length});
		}
	}
	const lines = [];
	for (const pieces of rows) {
		let joined = '';
		let end = 0;
		for (const {x, line, width} of pieces.sort((one, other) => one.x - other.x)) {
			if (x < end) return undefined;
			joined += ' '.repeat(x - end) + line;
			end = x + width;
		}
		lines.push(joined.trimEnd());
	}
	return lines.join('\n');
}
