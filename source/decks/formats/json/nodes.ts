import type {Node} from 'jsonc-parser';

export type Property = {key: string; value: Node};

export function propertiesOf(node: Node | undefined): Property[] {
	if (node?.type !== 'object') return [];
	return (node.children ?? []).flatMap(({children: [key, value] = []}) =>
		key && value ? [{key: String(key.value), value}] : [],
	);
}

/** Gives the line of an offset. It counts on from the last one asked for, so going through a file is linear. */
export function lineCounter(text: string): (offset: number) => number {
	let [position, line] = [0, 1];
	return offset => {
		if (offset < position) [position, line] = [0, 1];
		for (; position < offset; position++) if (text[position] === '\n') line++;
		return line;
	};
}
