import {maxBy} from 'es-toolkit';
import {type ReactNode, useMemo, useState} from 'react';
import {matcherFor} from '../../../search/filter.js';
import {foldLetters, formatCount} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {Screen} from '../../components/screen.js';
import {TextField} from '../../components/text-field.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {bind} from '../../keymap.js';
import {accent, bold, type Line, muted, spread, textWidth} from '../../layout/line.js';
import {cutApart} from '../../layout/names.js';
import {type Draft, draftOf, draftText} from '../../line-editing.js';
import type {RouteProps} from '../../routes.js';

/** A list that narrows as the learner types, in which any number of names can be ticked. */
export function Choose({title, counts, chosen, onChosen}: RouteProps<'choose'>): ReactNode {
	const {back} = useApp();
	const body = useBodySize();
	const [draft, setDraft] = useState(draftOf());
	const [ticked, setTicked] = useState(chosen);
	const query = draftText(draft);
	// Space ticks, so a name of several words is found without its spaces.
	const names = useMemo(
		() => [...counts.keys()].filter(name => matcherFor(query)(foldLetters(name).replaceAll(' ', ''))),
		[counts, query],
	);
	const listHeight = Math.min(counts.size, body.height - 3);
	const cursor = useCursor(names.length, listHeight);
	const selected = names[cursor.index];

	const toggle = (): void => {
		if (selected === undefined) return;
		setTicked(ticked.includes(selected) ? ticked.filter(name => name !== selected) : [...ticked, selected]);
	};
	const type = (next: Draft): void => {
		const [typed = '', ...afterSpaces] = next.before.split(' ');
		if (afterSpaces.length > 0 && typed === draft.before) toggle();
		else if (draftText(next) !== query) cursor.moveTo(0);
		setDraft({...next, before: typed + afterSpaces.join('')});
	};
	const done = (): void => {
		onChosen(ticked.length === 0 && query !== '' && selected !== undefined ? [selected] : ticked);
		back();
	};
	const keys = bind('Categories and tags', {
		toggle,
		done,
		move: cursor.move,
		back: query === '' ? back : {label: 'clear', run: () => setDraft(draftOf())},
	});

	const width = Math.min(
		body.width,
		Math.max(68, textWidth(maxBy([...counts.keys()], name => name.length) ?? '') + 16),
	);
	const inner = innerWidth(width);
	const rows = names.slice(cursor.top, cursor.top + listHeight).map((name): Line => {
		const tick = ticked.includes(name) ? bold('✓ ', 'good') : muted('· ');
		const count = formatCount(counts.get(name) ?? 0);
		const shown = cutApart(name, names, inner - count.length - 6);
		const label = name === selected ? [bold('❯ ', 'accent'), tick, bold(shown, 'accent')] : ['  ', tick, shown];
		return spread(label, [muted(count)], inner);
	});
	return (
		<Screen title={[bold('Set up a game')]} keys={keys} isTyping>
			<Centred width={width} height={listHeight + 3}>
				<Panel
					title={title}
					width={width}
					height={listHeight + 3}
					corner={
						ticked.length > 0
							? `${ticked.length} ticked`
							: names.length > listHeight
								? `${cursor.index + 1} of ${names.length}`
								: undefined
					}
				>
					<TextField label={[accent('/ ')]} draft={draft} width={inner} placeholder="type to search" onChange={type} />
					<Lines lines={rows.length > 0 ? rows : [[muted('  Nothing has that in its name.')]]} width={inner} />
				</Panel>
			</Centred>
		</Screen>
	);
}
