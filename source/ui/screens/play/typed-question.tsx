import {type ReactNode, useMemo, useState} from 'react';
import {textOf} from '../../../content/parts.js';
import {readable} from '../../../content/readable.js';
import {hintFor, isFlipCard, itemsToShow} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import {languageOf} from '../../../model/languages.js';
import {excerpt} from '../../../support/text.js';
import {AnswerInput} from '../../components/answer-input.js';
import {useAnswerField} from '../../hooks/use-answer-field.js';
import {useIsLow} from '../../hooks/use-body-size.js';
import {bind} from '../../keymap.js';
import type {Below} from '../../layout/card-view.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {labelled, wrap} from '../../layout/wrap.js';
import {type Draft, draftOf, draftText, insert} from '../../line-editing.js';
import {PlayLayout} from './play-layout.js';
import {type Attempt, openingLines, reopening, type StageProps} from './stage.js';
import {usePlayRows} from './use-play-rows.js';

type Props = StageProps & {card: Card; attempt: Attempt; onHint(): void};

export function TypedQuestion({session, goTo, end, replay, isStillAsked, card, attempt, onHint}: Props): ReactNode {
	const isLow = useIsLow();
	const isFlip = useMemo(() => isFlipCard(card), [card]);
	const field = useAnswerField(card, attempt.guess);
	const [isPassing, setIsPassing] = useState(false);
	const items = useMemo(() => (isFlip ? itemsToShow(card) : []), [isFlip, card]);
	const [itemsShown, setItemsShown] = useState(0);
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
		field.preview,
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
		const help =
			wasHinted && items.length === 0
				? labelled([muted('Hint  ')], draw(hintFor(card)), width)
				: items.slice(0, itemsShown).flatMap((item, index) => labelled([muted(`${index + 1}. `)], draw(item), width));
		const lines = [...remarks.flatMap(remark => (remark ? wrap(remark, width) : [])), ...help];
		return lines.length > 0 ? lines : openingLines(session, width, isLow);
	};
	const canReveal = draftText(field.draft) === '' && !check;
	// With a hint, the last step of learning a card would show nothing.
	const {step, isPractice} = session.step.prompt ?? {};
	const mayHint = !check && (step === undefined || isPractice);
	const nextItem = itemsShown < items.length && {
		label: `item ${itemsShown + 1} of ${items.length}`,
		run() {
			onHint();
			setItemsShown(itemsShown + 1);
		},
	};
	const hint = !wasHinted &&
		textOf(hintFor(card)) !== '' && {
			run: onHint,
			label: !session.isRecorded
				? 'hint'
				: session.schedule.isScheduled(card)
					? 'hint (rates Hard)'
					: 'hint (ends streak)',
		};
	const layout = usePlayRows(session, {card, below, fieldRows: field.rows});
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
		reveal: canReveal && {
			label: isFlip ? undefined : 'reveal',
			run: () => isStillAsked() && goTo({name: 'revealed', guess: '', wasHinted}),
		},
		newLine: isFlip && guess !== '' && (() => change(insert(field.draft, '\n'))),
		accent: field.accent,
		hint: mayHint && (items.length > 0 ? nextItem : hint),
		reopen: guess === '' && !check && reopening({session, goTo}),
		page: layout.scroll,
		end: guess === '' && !isPassing ? end : {run: () => change(draftOf()), label: guess === '' ? 'cancel' : 'clear'},
	});
	const usual = isFlip
		? 'write it in your own words, or space shows it'
		: isNew
			? 'type it, or enter shows it'
			: undefined;
	const input = <AnswerInput field={{...field, change}} shortcuts={canReveal ? [' '] : undefined} usual={usual} />;
	return <PlayLayout session={session} layout={layout} keys={keys} replay={replay} field={input} />;
}
