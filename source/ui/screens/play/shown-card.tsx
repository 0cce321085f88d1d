import {type ReactNode, useMemo} from 'react';
import {hasSeveralGaps, wholeAnswerOf} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {useIsLow} from '../../hooks/use-body-size.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import {detailLines, noteLines} from '../../layout/details.js';
import {PlayLayout} from './play-layout.js';
import {openingLines, type StageProps} from './stage.js';
import {useCardActions} from './use-card-actions.js';
import {useExtras} from './use-extras.js';
import {usePlayRows} from './use-play-rows.js';
import {useSetAside} from './use-set-aside.js';

/** A new card with all that it has, and nothing to answer. */
export function ShownCard({card, ...stage}: StageProps & {card: Card}): ReactNode {
	const {session, end, replay, isStillAsked} = stage;
	const isLow = useIsLow();
	const {edit, revert, mark, editor} = useCardActions(session, card, isStillAsked);
	const setAside = useSetAside(stage);
	const extras = useExtras(card);
	const goOn = (isKnown: boolean) => () => isStillAsked() && session.judge('', isKnown, false);

	const answer = useMemo(() => wholeAnswerOf(card), [card]);
	const below: Below = (draw, width) => [
		...detailLines({Answer: hasSeveralGaps(card) ? undefined : draw(answer, {style: {bold: true}})}, width),
		...noteLines(card, draw, width, 'x'),
		...openingLines(session, width, isLow),
	];
	const layout = usePlayRows(session, {card, below, isRevealed: true});
	const keys = bind('A new card', {
		next: goOn(false),
		know: goOn(true),
		extras,
		scroll: layout.scroll,
		revert,
		edit,
		...setAside,
		mark,
		editor,
		end,
	});
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} />;
}
