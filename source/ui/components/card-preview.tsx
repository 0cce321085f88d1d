import type {ReactNode} from 'react';
import type {Card} from '../../model/card.js';
import {windowOf} from '../hooks/use-scroll.js';
import {useStore} from '../hooks/use-store.js';
import {useHost} from '../host.js';
import {type Below, viewCard} from '../layout/card-view.js';
import {detailLines, noteLines} from '../layout/details.js';
import {type Line, muted} from '../layout/line.js';
import {Lines} from './lines.js';
import {innerWidth, Panel} from './panel.js';

type Props = {
	card?: Card;
	title: string;
	corner?: string;
	details?: Record<string, Line | undefined>;
	width: number;
	height: number;
};

/** A card as play draws it, with its answer under a rule. */
export function CardPreview({card, title, corner, details = {}, width, height}: Props): ReactNode {
	const {gallery} = useHost();
	useStore(gallery);
	const inner = innerWidth(width);
	const room = height - 2;
	const linesOf = (card: Card): Line[] => {
		const back: Below = draw => [
			[muted('─'.repeat(inner))],
			...detailLines({Answer: draw(card.back)}, inner),
			...noteLines(card, draw, inner),
			...detailLines(details, inner),
		];
		const {question, below} = viewCard({card, isRevealed: false, below: back, width: inner, room, gallery});
		const front = windowOf(question, 0, Math.max(room - below.length, room >> 1));
		return [...front, ...windowOf(below, 0, room - front.length)];
	};
	return (
		<Panel title={title} corner={corner} width={width} height={height}>
			<Lines lines={card ? linesOf(card) : []} width={inner} />
		</Panel>
	);
}
