// What es-toolkit lacks, or does in a way that doesn't serve here.

/** Keys may be of any type, and keep their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
	const groups = new Map<Key, Item[]>();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}

/** Adds the item, and returns whether the set lacked it. */
export function addIfNew<Item>(set: Set<Item>, item: Item): boolean {
	if (set.has(item)) return false;
	set.add(item);
	return true;
}

export function countOf<Item>(items: Iterable<Item>, counts: (item: Item) => unknown): number {
	let count = 0;
	for (const item of items) if (counts(item)) count++;
	return count;
}

export function meanOf(values: Float64Array): number {
	return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function* inBatches<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
	let batch: Item[] = [];
	for (const item of items) {
		if (batch.push(item) < size) continue;
		yield batch;
		batch = [];
	}
	if (batch.length > 0) yield batch;
}

/** A value that is worked out on first use, and kept. After a failure it is tried again. */
export function lazy<Value>(create: () => Value): () => Value {
	let made: {value: Value} | undefined;
	return () => {
		made ??= {value: create()};
		return made.value;
	};
}

/** A function that works out its result once for each argument. */
export function memoize<Key, Value>(create: (key: Key) => Value): (key: Key) => Value {
	const made = new Map<Key, Value>();
	return key => {
		const known = made.get(key);
		if (known !== undefined || made.has(key)) return known as Value;
		return made.set(key, create(key)).get(key) as Value;
	};
}

/** Like `memoize`, and keeps a result no longer than its argument lives. */
export function memoizeWeakly<Key extends object, Value>(create: (key: Key) => Value): (key: Key) => Value {
	const made = new WeakMap<Key, Value>();
	return key => {
		if (!made.has(key)) made.set(key, create(key));
		return made.get(key) as Value;
	};
}

/** Where the range is empty, as for the rows of an empty list, it gives the least. */
export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(most, value));
}
