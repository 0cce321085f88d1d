import {type ReactNode, useMemo, useState} from 'react';
import type {Completer} from '../../search/complete.js';
import {Lines} from '../components/lines.js';
import {bold, fit, muted, textWidth} from '../layout/line.js';
import {stepOf} from './use-cursor.js';

type Completion = {
	/** Puts the next offer in place of the text. It is missing when there is none. */
	complete?(key: string): void;
	/** The offers, for above the field. */
	offers(width: number, most: number): ReactNode;
};

/** The end of a long tag says the most. */
function endOf(label: string, width: number): string {
	let rest = [...label].slice(-width);
	while (textWidth(rest.join('')) > width - 1 && rest.length > 0) rest = rest.slice(1);
	return textWidth(label) <= width ? label : `…${rest.join('')}`;
}

/** As in a shell: Tab goes through the offers for what was typed, until the learner types on. */
export function useCompletion(text: string, setText: (text: string) => void, completer?: Completer): Completion {
	const [taken, take] = useState<{typed: string; index: number; text: string}>();
	const current = taken?.text === text ? taken : undefined;
	const typed = current?.typed ?? text;
	const offers = useMemo(() => completer?.(typed) ?? [], [completer, typed]);
	const complete = (key: string): void => {
		const index = current ? (current.index + stepOf(key) + offers.length) % offers.length : 0;
		const offer = offers[index]?.text ?? text;
		take({typed, index, text: offer});
		setText(offer);
	};
	return {
		complete: offers.length > 0 ? complete : undefined,
		offers(width, most) {
			const top = Math.max(0, (current?.index ?? 0) - most + 1);
			const lines = offers.slice(top, top + most).map(({label}, offset) => {
				const name = endOf(label, width - 4);
				return fit(top + offset === current?.index ? [muted('│ '), bold(name, 'accent')] : [muted(`│ ${name}`)], width);
			});
			return <Lines lines={lines} width={width} />;
		},
	};
}
