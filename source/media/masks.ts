// The layers of an image occlusion card, as in `[image: heart.png | ask rect 0.1 0.2 0.3 0.1 | hide ellipse …]`.
// Lengths are shares of the picture's width and height.

/** What is asked for, what stays covered, and what has just been revealed. */
const looks: Record<string, string> = {
	ask: 'fill="#ff5a5a" stroke="#212121"',
	hide: 'fill="#ffeba2" stroke="#212121"',
	show: 'fill="none" stroke="#ff2020" stroke-width="4"',
};

/** The file that a layer such as `over mask.svg` lays over the picture. */
export function overlayOf(layer: string): string | undefined {
	return /^over (.+)/.exec(layer)?.[1];
}

function toElement(layer: string, width: number, height: number): string | undefined {
	const [, left, top, size, words] = /^text ([\d.-]+) ([\d.-]+) ([\d.]+) (.+)/.exec(layer) ?? [];
	if (words) {
		const text = words.replaceAll(/[<&]/g, sign => `&#${sign.charCodeAt(0)};`);
		const y = (Number(top) + Number(size)) * height;
		return `<text x="${Number(left) * width}" y="${y}" font-size="${Number(size) * height}" font-family="sans-serif">${text}</text>`;
	}
	const [role = '', shape, ...written] = layer.split(/ +/);
	const turn = written.at(-2) === 'turn' ? Number(written.splice(-2)[1]) : 0;
	const lengths = written.map((share, index) => Number(share) * (index % 2 === 0 ? width : height));
	if (!Object.hasOwn(looks, role) || lengths.length < 4 || ![turn, ...lengths].every(Number.isFinite)) return undefined;
	const [x = 0, y = 0, across = 0, down = 0] = lengths;
	const rest = `${looks[role]} transform="rotate(${turn * 360} ${x} ${y})"/>`;
	if (shape === 'rect') return `<rect x="${x}" y="${y}" width="${across}" height="${down}" ${rest}`;
	if (shape === 'ellipse')
		return `<ellipse cx="${x + across / 2}" cy="${y + down / 2}" rx="${across / 2}" ry="${down / 2}" ${rest}`;
	return shape === 'polygon' ? `<polygon points="${lengths.join(' ')}" ${rest}` : undefined;
}

export function isShape(layer: string): boolean {
	return toElement(layer, 1, 1) !== undefined;
}

export function shapesAsSvg(layers: readonly string[], width: number, height: number): string {
	const elements = layers.map(layer => toElement(layer, width, height) ?? '');
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${elements.join('')}</svg>`;
}
