/** Squared. Red, green, blue and opacity are a byte each. */
function distance(one: number, other: number): number {
	let sum = 0;
	for (let shift = 0; shift < 32; shift += 8) sum += (((one >> shift) & 255) - ((other >> shift) & 255)) ** 2;
	return sum;
}

/** Each colour that is further than the gap from all those before it. */
function spacedOut(colours: readonly number[], gap: number): number[] {
	const kept: number[] = [];
	for (const colour of colours) if (kept.every(other => distance(colour, other) > gap ** 2)) kept.push(colour);
	return kept;
}

/**
 * Merges the closest colours of a picture that has a few hundred, in place, and returns those that are left.
 * A rare colour that stands out, such as an arrow's on an X-ray, is kept.
 */
export function mergeColours(pixels: Uint32Array, most: number): number[] {
	const counts = new Map<number, number>();
	for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
	const commonFirst = [...counts].sort(([, one], [, other]) => other - one).map(([colour]) => colour);
	let palette = commonFirst;
	for (let gap = 1; palette.length > most; gap++) palette = spacedOut(commonFirst, gap);
	const nearestTo = (colour: number): number =>
		palette.reduce((best, other) => (distance(colour, other) < distance(colour, best) ? other : best));
	const merged = new Map(commonFirst.map(colour => [colour, nearestTo(colour)]));
	pixels.set(pixels.map(pixel => merged.get(pixel) as number));
	return palette;
}
