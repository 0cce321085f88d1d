import type {Node} from 'jsonc-parser';

export type Property = {key: string; value: Node};

export function propertiesOf(node: Node | undefined): Property[] {
	if (node?.type !== 'object') return [];
	return (node.children ?? []).flatMap(({children: [key, value] = []}) =>
		key && value ? [{key: String(key.value), value}] : [],
	);
}
