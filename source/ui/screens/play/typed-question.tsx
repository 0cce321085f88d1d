import {type ReactNode, useState} from 'react';
import {textOf} from '../../../content/parts.js';
import {hasSeveralGaps, hintFor, isFlipCard} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {TextField} from '../../components/text-field.js';
import {bind} from '../../keymap.js';
import {accent, bold, muted} from '../../layout/line.js';
import {labelled, wrap} from '../../layout/wrap.js';
import {type Draft, draftOf, draftText} from '../../line-editing.js';
import type {Below} from './card-view.js';
import {PlayLayout} from './play-layout.js';
import {type Attempt, openingRules, type StageProps} from './stage.js';
import {useMeasure, usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; attempt: Attempt; onHint(): void};

export function TypedQuestion({session, goTo, end, replay, card, attempt, onHint}: Props): ReactNode {
	const {textWidth} = useMeasure(card);
	const [draft, setDraft] = useState(() => draftOf(attempt.guess));
	const [isPassing, setIsPassing] = useState(false);
	const {wasHinted} = attempt;
	const guess = draftText(draft);
	const isFlip = isFlipCard(card);

	const change = (next: Draft): void => {
		setDraft(next);
		setIsPassing(false);
	};
	const submit = (): void => {
		if (isFlip) {
			goTo({name: 'revealed', guess, wasHinted});
		} else if (guess.trim() === '' && !isPassing) {
			setIsPassing(true);
		} else {
			session.takeTurn(guess, wasHinted);
			goTo({name: 'verdict'});
		}
	};

	const below: Below = (draw, width) => {
		const hint = wasHinted ? labelled([muted('Hint  ')], draw(hintFor(card)), width) : [];
		const passing = isPassing ? wrap(['Press ', accent('enter'), ' again if you don’t know.'], width) : [];
		return isPassing || wasHinted ? [...passing, ...hint] : openingRules(session, width);
	};
	const layout = usePlayRows(session, {card, below, hasField: true});
	const keys = bind('Question', {
		submit: {run: submit, label: isFlip ? 'reveal' : isPassing ? 'pass' : 'answer'},
		hint: !wasHinted &&
			textOf(hintFor(card)) !== '' && {
				run: onHint,
				label: session.isScheduled(card) ? 'hint (rates Hard)' : 'hint (ends streak)',
			},
		reopen: guess === '' && session.answers.length > 0 && (() => goTo({name: 'verdict'})),
		page: layout.scroll,
		end: guess === '' && !isPassing ? end : {run: () => change(draftOf()), label: guess === '' ? 'cancel' : 'clear'},
	});
	const placeholder = isFlip
		? 'think of it, typing is optional'
		: hasSeveralGaps(card)
			? 'fill the gaps in order'
			: 'type your answer';
	const field = (
		<TextField
			label={[bold('❯ ', 'accent')]}
			draft={draft}
			width={textWidth}
			placeholder={placeholder}
			onChange={change}
		/>
	);
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} field={field} />;
}
