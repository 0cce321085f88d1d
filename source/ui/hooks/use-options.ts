import {useMemo, useState} from 'react';
import type {Parts} from '../../content/parts.js';
import type {Card} from '../../model/card.js';
import {hasSeveralRight, labelsOf, optionNamed} from '../../model/options.js';
import type {Handler} from '../keymap.js';
import type {Below} from '../layout/card-view.js';
import {accent, bold, type Line, muted, plainText, sideBySide} from '../layout/line.js';
import {labelled, wrap} from '../layout/wrap.js';
import {useIsLow} from './use-body-size.js';
import {useCursor} from './use-cursor.js';

export type OptionList = {
	parsed: Parts[];
	/** Those that are ticked, or that were picked before. */
	picks: readonly string[];
	clear(): void;
	below: Below;
	isKeptInView?(line: Line): boolean;
	keys: Record<'pick' | 'tick' | 'move' | 'submit', Handler>;
};

/** A card's options, to pick one or to tick several. Where there was an `earlier` pick, even an empty one, it is shown. */
export function useOptions(
	card: Card,
	options: readonly string[],
	onPicked: (picks: readonly string[]) => void,
	earlier?: readonly string[],
): OptionList {
	const isLow = useIsLow();
	// The mark starts above the options, so that a stray Enter picks none.
	const cursor = useCursor(options.length + 1, options.length);
	const [picks, setPicks] = useState(earlier ?? []);
	const parsed = useMemo(() => options.map(option => card.partsOf(option)), [card, options]);
	const labels = labelsOf(options);
	const isSeveral = hasSeveralRight(card);
	const marked = options[cursor.index - 1];
	const choose = (chosen: string | undefined): void => {
		if (chosen === undefined) return;
		if (isSeveral) setPicks(options.filter(option => picks.includes(option) !== (option === chosen)));
		else onPicked([chosen]);
	};

	const boxOf = (option: string): Line => {
		if (!isSeveral && !earlier) return [];
		const [on, off] = isSeveral ? ['[x] ', '[ ] '] : ['(•) ', '( ) '];
		return [picks.includes(option) ? bold(on, 'accent') : muted(off)];
	};
	const below: Below = (draw, width) => {
		const linesIn = (room: number): Line[][] =>
			options.map((option, index) => {
				const label = option === marked ? bold(`❯ ${labels[index]}  `, 'accent') : muted(`  ${labels[index]}  `);
				const text = draw(parsed[index] as Parts, {style: {bold: option === marked || picks.includes(option)}});
				return labelled([label, ...boxOf(option)], text, room);
			});
		const advice = isSeveral ? wrap([muted('Tick all right ones, then '), accent('enter'), muted('.')], width) : [];
		// Two in a row leave a low window room for the question.
		const halves = isLow ? linesIn(width >> 1).flat() : [];
		const half = Math.max(2, Math.ceil(options.length / 2));
		const fitsInHalves = halves.length === options.length;
		const lines = fitsInHalves
			? sideBySide(halves.slice(0, half), halves.slice(half), width >> 1)
			: linesIn(width).flat();
		return [...lines, ...advice];
	};
	const range = `${labels[0]}-${labels[Math.min(labels.length, 9) - 1]}`.toLowerCase();
	const isAtTop = (key: string): boolean => cursor.index === 0 || (cursor.index === 1 && /up|k/.test(key));
	const isReady = isSeveral ? picks.length > 0 : marked !== undefined;
	return {
		parsed,
		picks,
		clear: () => setPicks([]),
		below,
		isKeptInView: marked === undefined ? undefined : line => plainText(line).includes('❯'),
		keys: {
			pick: {shown: range, label: isSeveral ? 'tick' : 'pick', run: key => choose(optionNamed(key, options))},
			tick: isSeveral && marked !== undefined && (() => choose(marked)),
			move: key => (isAtTop(key) ? cursor.moveTo(1) : cursor.move(key)),
			submit: isReady && {
				label: isSeveral ? 'answer' : 'pick',
				run: () => (isSeveral ? onPicked(picks) : choose(marked)),
			},
		},
	};
}
