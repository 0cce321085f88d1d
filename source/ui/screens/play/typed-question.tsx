import {type ReactNode, useState} from 'react';
import {hasSeveralGaps, hintFor, isFlipCard} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {TextField} from '../../components/text-field.js';
import {bind} from '../../keymap.js';
import {drawText} from '../../layout/card-text.js';
import {accent, bold, muted} from '../../layout/line.js';
import {labelled, wrap} from '../../layout/wrap.js';
import {type Draft, draftOf, draftText} from '../../line-editing.js';
import {PlayLayout} from './play-layout.js';
import {type Attempt, openingRules, type StageProps} from './stage.js';
import {useMeasure, usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; attempt: Attempt; onHint(): void};

export function TypedQuestion({session, goTo, end, card, attempt, onHint}: Props): ReactNode {
	const {textWidth} = useMeasure();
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

	const hint = wasHinted ? labelled([muted('Hint  ')], drawText(hintFor(card)), textWidth) : [];
	const passing = isPassing ? wrap(['Press ', accent('enter'), ' again if you don’t know.'], textWidth) : [];
	const notes = [...passing, ...hint];
	const layout = usePlayRows(session, {
		card,
		below: notes.length > 0 ? notes : openingRules(session, textWidth),
		hasField: true,
	});
	const keys = bind('Question', {
		submit: {run: submit, label: isFlip ? 'reveal' : isPassing ? 'pass' : 'answer'},
		hint: !wasHinted && {run: onHint, label: session.isScheduled(card) ? 'hint (rates Hard)' : 'hint (ends streak)'},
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
	return <PlayLayout session={session} layout={layout} keys={keys} field={field} />;
}
