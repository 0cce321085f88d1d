const cell = {width: 9, height: 19};
const margin = 14;

export const palettes = {
	dark: {background: '#1c1d21', text: '#dcdde1', 1: '#f0717a', 2: '#7ec98f', 3: '#e5c07b', 5: '#c792ea', 6: '#6cc7d6'},
	light: {background: '#ffffff', text: '#24292f', 1: '#cd3131', 2: '#1a7f37', 3: '#9a6700', 5: '#a626a4', 6: '#0e7490'},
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

/** Which quarters of its cell each sign fills: top left, top right, bottom left, bottom right. */
const quarters = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** A cell of a picture that is drawn in coloured blocks. */
function drawPixels(content, x, y) {
	const width = cell.width / 2;
	const height = cell.height / 2;
	const filled = Math.max(0, quarters.indexOf(content.getChars()));
	const rect = (colour, left, top, across, down) =>
		`<path d="M${left} ${top}h${across}v${down}h-${across}" fill="#${colour.toString(16).padStart(6, '0')}" shape-rendering="crispEdges"/>`;
	const front = [0, 1, 2, 3]
		.filter(quarter => filled & (1 << quarter) && content.getFgColor() !== content.getBgColor())
		.map(quarter => rect(content.getFgColor(), x + (quarter & 1) * width, y + (quarter >> 1) * height, width, height));
	return (content.isBgRGB() ? rect(content.getBgColor(), x, y, cell.width, cell.height) : '') + front.join('');
}

function drawCell(content, x, y, palette) {
	const text = content.getChars();
	if (content.isFgRGB() || content.isBgRGB()) return drawPixels(content, x, y);
	const colour = palette[content.getFgColor()] ?? palette.text;
	if (text.trim() === '') return '';
	const strength = content.isDim() ? 0.55 : 1;
	if (blocks[text]) {
		const [opacity, share] = blocks[text];
		const height = (cell.height - 4) * share;
		return `<rect x="${x}" y="${y + cell.height - 2 - height}" width="${cell.width}" height="${height}" fill="${colour}" opacity="${(opacity * strength).toFixed(2)}"/>`;
	}
	if (text === '━')
		return `<rect x="${x}" y="${y + 7.5}" width="${cell.width}" height="4" fill="${colour}" shape-rendering="crispEdges"/>`;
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
	const width = emulator.cols * cell.width + 2 * margin;
	const height = emulator.rows * cell.height + 2 * margin;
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
