const cell = {width: 9, height: 19};
const margin = 14;

export const palettes = {
	dark: {background: '#1c1d21', text: '#dcdde1', 1: '#f0717a', 2: '#7ec98f', 5: '#c792ea'},
	light: {background: '#ffffff', text: '#24292f', 1: '#cd3131', 2: '#1a7f37', 5: '#a626a4'},
};

/** Block characters are drawn as shapes, which no font can leave gaps in: [opacity, share of the height]. */
const blocks = {
	'░': [0.3, 1],
	'▒': [0.5, 1],
	'▓': [0.75, 1],
	...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((sign, index) => [sign, [1, (index + 1) / 8]])),
};

/** So are borders, as paths from the middle of the cell. */
const borders = {
	'─': 'm-4.5 0h9',
	'│': 'm0 -9.5v19',
	'╭': 'm0 9.5v-5q0 -4.5 4.5 -4.5',
	'╮': 'm0 9.5v-5q0 -4.5 -4.5 -4.5',
	'╰': 'm0 -9.5v5q0 4.5 4.5 4.5',
	'╯': 'm0 -9.5v5q0 4.5 -4.5 4.5',
};

function drawCell(content, x, y, palette) {
	const text = content.getChars();
	if (text.trim() === '') return '';
	const colour = palette[content.getFgColor()] ?? palette.text;
	const strength = content.isDim() ? 0.55 : 1;
	if (blocks[text]) {
		const [opacity, share] = blocks[text];
		const height = (cell.height - 4) * share;
		return `<rect x="${x}" y="${y + cell.height - 2 - height}" width="${cell.width}" height="${height}" fill="${colour}" opacity="${(opacity * strength).toFixed(2)}"/>`;
	}
	if (borders[text])
		return `<path d="M${x + 4.5} ${y + 9.5}${borders[text]}" stroke="${colour}" fill="none" opacity="${strength}"/>`;
	const style = [
		strength < 1 && ` opacity="${strength}"`,
		content.isBold() && ' font-weight="bold"',
		content.isUnderline() && ' text-decoration="underline"',
	];
	return `<text x="${x}" y="${y + 14}" fill="${colour}"${style.filter(Boolean).join('')}>${text.replace('&', '&amp;').replace('<', '&lt;')}</text>`;
}

/** A picture of what a terminal shows. */
export function toSvg({emulator}, palette = palettes.dark) {
	const [width, height] = [emulator.cols * cell.width + 2 * margin, emulator.rows * cell.height + 2 * margin];
	const rows = Array.from({length: emulator.rows}, (_, y) => {
		const line = emulator.buffer.active.getLine(y);
		return Array.from({length: emulator.cols}, (_, x) =>
			drawCell(line.getCell(x), margin + x * cell.width, margin + y * cell.height, palette),
		).join('');
	});
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15">`,
		`<rect width="100%" height="100%" rx="8" fill="${palette.background}"/>`,
		...rows.filter(Boolean),
		'</svg>\n',
	].join('\n');
}
