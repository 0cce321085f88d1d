import {type ReactNode, useState} from 'react';
import {countOf} from '../../../support/collections.js';
import {formatDay} from '../../../support/day.js';
import {UserError} from '../../../support/errors.js';
import {collapseSpaces, formatCount, plural} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {Screen} from '../../components/screen.js';
import {TextField} from '../../components/text-field.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {bind} from '../../keymap.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {labelled} from '../../layout/wrap.js';
import {type Draft, draftOf, draftText} from '../../line-editing.js';
import type {RouteProps} from '../../routes.js';
import {examRow, typedValue} from '../settings/rows.js';

const labelWidth = 10;

/** The day and the name of an exam on some topics, and whether to resume their suspended cards. */
export function ExamForm({readiness, name: usualName, search, cards, old, onChange}: RouteProps<'exam'>): ReactNode {
	const {back} = useApp();
	const width = Math.min(useBodySize().width, 60);
	const inner = innerWidth(width);
	const [day, setDay] = useState(draftOf(old && formatDay(old.day)));
	const [name, setName] = useState(draftOf());
	const [resumes, setResumes] = useState(true);
	const suspended = countOf(cards, ({state}) => state?.isSuspended);
	const cursor = useCursor(suspended > 0 ? 3 : 2, 3);

	const save = (): void => {
		const date = typedValue({...examRow, label: 'The day'}, draftText(day)) as string | undefined;
		if (!date) {
			cursor.moveTo(0);
			throw new UserError('Give the day of the exam.');
		}
		const change = readiness.setExam(
			{name: collapseSpaces(draftText(name)) || usualName, day: date, search},
			resumes,
			old,
		);
		back();
		onChange(change);
	};
	const label = (text: string, index: number): Line[number] =>
		index === cursor.index ? bold(`❯ ${text}`.padEnd(labelWidth), 'accent') : muted(`  ${text}`.padEnd(labelWidth));
	const field = (
		index: number,
		text: string,
		draft: Draft,
		blank: string,
		onType: (draft: Draft) => void,
	): ReactNode =>
		index === cursor.index ? (
			<TextField label={[label(text, index)]} draft={draft} width={inner} placeholder={blank} onChange={onType} />
		) : (
			<Lines lines={[[label(text, index), draftText(draft) || muted(blank)]]} width={inner} />
		);
	const isOnResume = cursor.index === 2;
	const choice = resumes ? 'yes' : 'no';
	const resumeLine: Line = [
		label('Resume', 2),
		...(isOnResume ? [accent('‹ '), bold(choice), accent(' ›')] : [choice]),
		muted(`  ${formatCount(suspended)} suspended`),
	];
	const about = [examRow.about, 'It is shown in the picker and the map.', 'Suspended cards are left out of the plan.'][
		cursor.index
	];
	const keys = bind('Settings', {save, change: isOnResume && (() => setResumes(!resumes)), move: cursor.move, back});
	return (
		<Screen title={[bold(old ? 'Change the exam' : 'Set an exam')]} keys={keys} isTyping={!isOnResume}>
			<Centred width={width} height={8}>
				<Panel title={plural(cards.length, 'card')} width={width}>
					{field(0, 'Day', day, 'such as 14', setDay)}
					{field(1, 'Name', name, usualName, setName)}
					<Lines
						lines={[
							...(suspended > 0 ? [resumeLine] : []),
							[],
							...labelled(['  '], [muted(about ?? '')], inner).slice(0, 2),
						]}
						width={inner}
					/>
				</Panel>
			</Centred>
		</Screen>
	);
}
