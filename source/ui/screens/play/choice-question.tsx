import type {ReactNode} from 'react';
import type {Card} from '../../../model/card.js';
import {useIsLow} from '../../hooks/use-body-size.js';
import {useOptions} from '../../hooks/use-options.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import {PlayLayout} from './play-layout.js';
import {openingLines, reopening, type StageProps} from './stage.js';
import {usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; options: readonly string[]};

export function ChoiceQuestion({session, goTo, end, replay, isStillAsked, card, options}: Props): ReactNode {
	const isLow = useIsLow();
	const list = useOptions(card, options, picks => {
		if (!isStillAsked()) return;
		session.pick(picks);
		goTo({name: 'verdict'});
	});
	const below: Below = (draw, width) => [...list.below(draw, width), ...openingLines(session, width, isLow)];
	const layout = usePlayRows(session, {card, below, isKeptInView: list.isKeptInView});
	const keys = bind('Multiple choice', {...list.keys, reopen: reopening({session, goTo}), page: layout.scroll, end});
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} options={list.parsed} />;
}
