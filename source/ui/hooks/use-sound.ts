import {isEqual, uniqWith} from 'es-toolkit';
import {useCallback, useEffect, useMemo} from 'react';
import type {Sound} from '../../media/sounds.js';
import {soundsOf} from '../../media/sounds.js';
import type {Card} from '../../model/card.js';
import type {Side} from '../../model/deck-settings.js';
import {useApp} from '../app-context.js';
import {bold} from '../layout/line.js';

/** Plays a side's sounds when it shows, until another does. Returns a way to hear them again, if there are any. */
export function useSound(card: Card | undefined, side: Side | 'both'): (() => void) | undefined {
	const {say, speaker} = useApp();
	const [own, replayed] = useMemo(() => {
		const sides = side === 'both' ? (['question', 'answer'] as const) : [side];
		const sounds = card
			? uniqWith(
					sides.flatMap(one => soundsOf(card, one)),
					isEqual,
				)
			: [];
		return [sounds, card && sounds.length === 0 ? soundsOf(card, 'question') : sounds];
	}, [card, side]);
	const play = useCallback(
		(sounds: readonly Sound[]) => card && speaker.play(sounds, card.file, problem => say([bold('! ', 'bad'), problem])),
		[card, speaker, say],
	);
	useEffect(() => {
		play(own);
		return () => speaker.stop();
	}, [own, play, speaker]);
	return replayed.length > 0 ? () => play(replayed) : undefined;
}
