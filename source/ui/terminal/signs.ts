import isUnicodeSupported from 'is-unicode-supported';

/** Windows' old console and Linux's own have one font, with few signs. */
export const hasFewSigns = !isUnicodeSupported();

/** Each of our signs that such a font lacks, and one of the same width that it has. */
const pairs = '❯> ✓√ ✗x ╭┌ ╮┐ ╰└ ╯┘ ━═ ▸► ▾▼ ◆♦ ↵¬ ↳└ ‾¯ ▁_ ▂_ ▃▄ ▅▄ ▆█ ▇█ ▙█ ▟█ ▛█ ▖▄ ▗▄';

const standIns = new Map(pairs.split(' ').map(([sign, standIn]) => [sign, standIn]));

const lacking = new RegExp(`[${[...standIns.keys()].join('')}]`, 'g');

export function withKnownSigns(frame: string): string {
	return hasFewSigns ? frame.replaceAll(lacking, sign => standIns.get(sign) ?? sign) : frame;
}
