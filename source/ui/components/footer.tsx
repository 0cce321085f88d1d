import type {ReactNode} from 'react';
import {type KeyDeclaration, shownKeys} from '../keymap.js';
import {accent, type Line, muted, widthOf} from '../layout/line.js';
import {Lines} from './lines.js';

function join(keys: readonly KeyDeclaration[], gap: string): Line {
	return keys.flatMap((key, index) => [index > 0 ? gap : '', accent(shownKeys(key)), muted(` ${key.label}`)]);
}

/** The keys that work now, as many as fit. Help and the way out always do. */
export function Footer({
	keys,
	help,
	width,
}: {
	keys: readonly KeyDeclaration[];
	help?: KeyDeclaration;
	width: number;
}): ReactNode {
	const labelled = keys.filter(key => key.label);
	const exit = labelled.find(key => key.keys[0] === 'escape') ?? labelled.find(key => key.keys[0] === 'q');
	const optional = labelled.filter(key => key !== exit && key.keys[0] !== 'q');
	// Arrows explain themselves, so they are the first to go on a narrow screen.
	const byNeed = [
		...optional.filter(key => key.label !== 'move' || width >= 70),
		...optional.filter(key => key.label === 'move' && width < 70),
	];
	const chosen = new Set<KeyDeclaration>();
	const shown = (): KeyDeclaration[] => [
		...optional.filter(key => chosen.has(key)),
		...[help, exit].filter(key => key !== undefined),
	];
	for (const key of byNeed) {
		chosen.add(key);
		if (widthOf(join(shown(), '  ')) > width) chosen.delete(key);
	}
	const roomy = join(shown(), '   ');
	return <Lines lines={[widthOf(roomy) <= width ? roomy : join(shown(), '  ')]} width={width} />;
}
