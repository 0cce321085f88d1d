/** Gives numbers from 0 up to but not including 1, like `Math.random`. */
export type Random = () => number;

/** A repeatable stream: a counter passed through MurmurHash3's final mix. Each `stream` of a seed is independent. */
export function seededRandom(seed: number, stream = 0): Random {
	const mix = (value: number): number => {
		const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
		const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
		return (second ^ (second >>> 16)) >>> 0;
	};
	let counter = mix(mix(seed) + stream);
	return () => {
		counter = (counter + 0x9e3779b9) | 0;
		return mix(counter) / 2 ** 32;
	};
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
	const result = [...items];
	for (let index = result.length - 1; index > 0; index--) {
		const other = Math.floor(random() * (index + 1));
		const item = result[index] as Item;
		result[index] = result[other] as Item;
		result[other] = item;
	}
	return result;
}
