import type {ReactNode} from 'react';
import {type Binding, shownKeys} from '../keymap.js';
import {accent, type Line, muted, widthOf} from '../layout/line.js';
import {Lines} from './lines.js';

function join(keys: readonly Binding[], gap: string): Line {
	return keys.flatMap((key, index) => [index > 0 ? gap : '', accent(shownKeys(key)), muted(` ${key.label}`)]);
}

/** Below this width, labels are short, and the first two keys are shown before Esc, which works the same everywhere. */
const leastRoomyWidth = 60;

type Props = {keys: readonly Binding[]; help?: Binding; width: number};

/** The keys that work now, as many as fit. Help always does. */
export function Footer({keys, help, width}: Props): ReactNode {
	const isNarrow = width < leastRoomyWidth;
	const labelled = keys
		.filter(key => key.label)
		.map(key => (isNarrow ? {...key, label: key.shortLabel ?? key.label} : key));
	const exit = labelled.find(key => key.keys[0] === 'escape') ?? labelled.find(key => key.keys[0] === 'q');
	const others = labelled.filter(key => key !== exit && key.keys[0] !== 'q');
	// The arrow keys need no explaining, so they are left out first when there is no room.
	const byNeed = others.toSorted((one, other) => Number(one.label === 'move') - Number(other.label === 'move'));
	if (exit) byNeed.splice(isNarrow ? 2 : 0, 0, exit);
	const chosen = new Set([help]);
	const shown = (): Binding[] => [...others, help, exit].filter((key): key is Binding => !!key && chosen.has(key));
	for (const key of byNeed) {
		chosen.add(key);
		if (widthOf(join(shown(), '  ')) > width) chosen.delete(key);
	}
	const roomy = join(shown(), '   ');
	return <Lines lines={[widthOf(roomy) <= width ? roomy : join(shown(), '  ')]} width={width} />;
}
