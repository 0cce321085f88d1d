import {type ReactNode, useMemo, useState} from 'react';
import {textOf} from '../../../content/parts.js';
import {readable} from '../../../content/readable.js';
import {hasSeveralGaps, hintFor, isFlipCard} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {languageOf} from '../../../model/languages.js';
import {excerpt} from '../../../support/text.js';
import {TextField} from '../../components/text-field.js';
import {useIsLow} from '../../hooks/use-body-size.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {labelled, wrap} from '../../layout/wrap.js';
import {type Draft, draftOf} from '../../line-editing.js';
import {PlayLayout} from './play-layout.js';
import {type Attempt, openingRules, type StageProps} from './stage.js';
import {useAnswerField} from './use-answer-field.js';
import {useMeasure, usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; attempt: Attempt; onHint(): void};

function placeholderFor(card: Card, isKana: boolean, isNew: boolean): string {
	if (isFlipCard(card)) return 'think of it, typing is optional';
	if (isNew && !isKana) return 'type it, or enter shows it';
	if (isKana) return 'type romaji, and it turns into kana';
	return hasSeveralGaps(card) ? 'fill the gaps in order' : 'type your answer';
}

export function TypedQuestion({session, goTo, end, replay, isStillAsked, card, attempt, onHint}: Props): ReactNode {
	const {textWidth} = useMeasure(card);
	const isLow = useIsLow();
	const isFlip = useMemo(() => isFlipCard(card), [card]);
	const field = useAnswerField(card, attempt.guess, !isFlip);
	const [isPassing, setIsPassing] = useState(false);
	const {wasHinted} = attempt;
	const {guess} = field;
	const isNew = session.schedule.isNew(card);
	const check = session.doubted?.turn.verdict.check;

	const change = (next: Draft): void => {
		field.change(next);
		setIsPassing(false);
	};
	const submit = (): void => {
		if (!isStillAsked()) return;
		if (isFlip) {
			goTo({name: 'revealed', guess, wasHinted});
		} else if (check) {
			session.settle((answer, grader) => answer.retry(guess.trim() || answer.turn.guess, grader));
			goTo({name: 'verdict'});
		} else if (guess.trim() === '' && !isPassing && !isNew) {
			setIsPassing(true);
		} else if (!session.attempt(guess, wasHinted)) {
			goTo({name: 'verdict'});
		} else {
			goTo(session.doubted?.turn.verdict.doubt === 'judge' ? {name: 'judging'} : {name: 'asking', guess, wasHinted});
		}
	};

	const given = session.givenBefore(card).map(answer => excerpt(readable(card.partsOf(answer))));
	const remarks: Array<Line | false | undefined> = [
		check && [bold('~ Almost. ', 'accent'), `Check the ${check}, and try once more.`],
		check === 'accents' && [
			accent('↓'),
			muted(' after a letter gives its accents.'),
			muted(languageOf(card, 'answer')?.code === 'de' ? ' ae, oe, ue and ss count too.' : ''),
		],
		isPassing && ['Press ', accent('enter'), ' again if you don’t know.'],
		given.length > 0 && [muted('Already given: '), given.join(', '), muted('. This question has another answer.')],
	];
	const below: Below = (draw, width) => {
		const hint = wasHinted ? labelled([muted('Hint  ')], draw(hintFor(card)), width) : [];
		const lines = [...remarks.flatMap(remark => (remark ? wrap(remark, width) : [])), ...hint];
		return lines.length > 0 ? lines : openingRules(session, width, isLow);
	};
	const layout = usePlayRows(session, {card, below, hasField: true});
	const keys = bind('Question', {
		submit: {
			run: submit,
			label: isFlip
				? 'reveal'
				: isPassing
					? 'pass'
					: isNew && guess === '' && !field.isKana
						? 'show'
						: field.isKana
							? 'answer (romaji → kana)'
							: 'answer',
		},
		accent: field.accent,
		hint: !wasHinted &&
			!check &&
			textOf(hintFor(card)) !== '' && {
				run: onHint,
				label: session.schedule.isScheduled(card) ? 'hint (rates Hard)' : 'hint (ends streak)',
			},
		reopen: guess === '' && !check && session.answers.length > 0 && (() => goTo({name: 'verdict'})),
		page: layout.scroll,
		end: guess === '' && !isPassing ? end : {run: () => change(draftOf()), label: guess === '' ? 'cancel' : 'clear'},
	});
	const input = (
		<TextField
			label={[bold('❯ ', 'accent')]}
			draft={field.draft}
			width={textWidth}
			placeholder={guess === '' ? placeholderFor(card, field.isKana, isNew) : ''}
			onChange={change}
		/>
	);
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} field={input} />;
}
