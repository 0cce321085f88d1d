import {type ReactNode, useRef, useState} from 'react';
import {tallyOn} from '../../../play/result.js';
import type {Reply} from '../../../play/sitting.js';
import {useApp} from '../../app-context.js';
import {useTimeUp} from '../../hooks/use-clock.js';
import {useStore} from '../../hooks/use-store.js';
import type {RouteProps} from '../../routes.js';
import {Overview} from './overview.js';
import {PickedAnswer, TypedAnswer} from './question.js';

/** A test's questions in any order, and the list of them from which it is handed in. */
export function Test({sitting, onTopics}: RouteProps<'test'>): ReactNode {
	const {replace} = useApp();
	useStore(sitting);
	const [{index, isOverview}, setPlace] = useState({index: 0, isOverview: false});
	// What stands in the question that is open. It counts when the question is left, or when time runs out.
	const pending = useRef<Reply>(undefined);
	const keep = (reply = pending.current): void => {
		if (reply !== undefined) sitting.answer(index, reply);
		pending.current = undefined;
	};
	const goTo = (next: number | 'overview', reply?: Reply): void => {
		keep(reply);
		const toOverview = next === 'overview' || next === sitting.questions.length;
		setPlace({index: toOverview ? index : next, isOverview: toOverview});
	};
	const handIn = (): void => {
		keep();
		const result = sitting.handIn();
		const shares = (onTopics?.topics ?? []).flatMap(({key, cards}) => {
			const {percent, total} = tallyOn(cards, result);
			return total > 0 ? [[key, percent / 100]] : [];
		});
		onTopics?.readiness.noteTest(Object.fromEntries(shares));
		replace({screen: 'test-results', sitting, result, onTopics});
	};
	useTimeUp(sitting.clock, handIn);

	const question = sitting.questions[index];
	if (isOverview || !question) return <Overview sitting={sitting} from={index} goTo={goTo} handIn={handIn} />;
	const Answer = question.options ? PickedAnswer : TypedAnswer;
	// Going on with a test that was broken off sets a new clock, and the question must then show its earlier answer.
	const key = `${sitting.clock.startedAt} ${index}`;
	return <Answer key={key} sitting={sitting} index={index} question={question} pending={pending} goTo={goTo} />;
}
