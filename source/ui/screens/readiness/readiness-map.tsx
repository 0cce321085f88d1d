import {type ReactNode, useLayoutEffect, useMemo, useRef, useState} from 'react';
import type {Topic} from '../../../catalogue/topics/topic.js';
import type {ExamOutlook} from '../../../schedule/exam/plan.js';
import {describeDay, today} from '../../../support/day.js';
import {excerpt, plural} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {usePageWidth} from '../../components/page.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {stepOf, useCursor} from '../../hooks/use-cursor.js';
import {useOnReturn} from '../../hooks/use-on-return.js';
import {useSearch} from '../../hooks/use-search.js';
import {useStore} from '../../hooks/use-store.js';
import {useHost} from '../../host.js';
import {bind} from '../../keymap.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import type {RouteProps} from '../../routes.js';
import {rowsOf} from './rows.js';
import {topicTable} from './topic-table.js';
import {useTopicActions} from './use-topic-actions.js';

function examLine({name = 'Exam', day, answersPerDay}: ExamOutlook, width: number): Line {
	const work = width >= 70 ? ` · ${plural(answersPerDay, 'answer')} a day` : '';
	return [accent(`${excerpt(name, Math.max(8, width >> 2))} ${describeDay(day, today())}`), muted(work)];
}

const about =
	'Now is the share of the cards that you would recall today. A card that no review has asked yet, or that you last missed, counts as 0, and suspended ones are left out. On the day, or Exam, is where the plan for its exam is expected to bring it. Test is your score in the last test on it.';

function remarkOn({exam, kind, path}: Topic): string {
	if (exam?.search) return `Covers the search ${exam.search}`;
	return kind === 'tag' || kind === 'category' ? path : '';
}

/** The topics of a deck or a folder as a tree, with how ready each one is. */
export function ReadinessMap({readiness, title}: RouteProps<'readiness'>): ReactNode {
	const {back} = useApp();
	const {quit} = useHost();
	const {width, height} = useBodySize();
	// In a wide window, the eye would lose the row between a name and its figures.
	const tableWidth = usePageWidth();
	useStore(readiness);
	const search = useSearch('words of a tag, a category or a deck');
	const [isWeakestFirst, setIsWeakestFirst] = useState(false);
	const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
	const [ticked, setTicked] = useState<ReadonlyMap<string, Topic>>(new Map());
	const {topics, top, nearestExam} = readiness;
	const {query} = search;
	const rows = useMemo(
		() => rowsOf({topics, top}, {query, isWeakestFirst, toggled}),
		[topics, top, query, isWeakestFirst, toggled],
	);
	const cursor = useCursor(rows.length, height - 1);
	const row = rows[cursor.index];
	const topic = row?.topic;
	const actions = useTopicActions(readiness, topic, [...ticked.values()], () => setTicked(new Map()));

	// A drill or the browser may have changed the cards.
	useOnReturn(() => readiness.reload());
	// When the counts change, rows may move. The selection goes with its topic.
	const shown = useRef({topics, key: topic?.key});
	useLayoutEffect(() => {
		const place = shown.current.topics === topics ? -1 : rows.findIndex(other => other.topic.key === shown.current.key);
		shown.current = {topics, key: place === -1 ? topic?.key : shown.current.key};
		if (place !== -1) cursor.moveTo(place);
	});

	const fold = (key: string): void => {
		const opens = stepOf(key) > 0;
		if (!row || !topic) return;
		if (row.isOpen === !opens) setToggled(new Map(toggled).set(topic.key, opens));
		else if (!opens && row.depth > 0)
			cursor.moveTo(rows.findLastIndex(({depth}, index) => index < cursor.index && depth < row.depth));
	};
	const tick = (chosen: Topic): void => {
		const next = new Map(ticked);
		if (!next.delete(chosen.key)) next.set(chosen.key, chosen);
		setTicked(next);
	};
	const typingKeys = search.typingKeys(cursor);
	const ownKeys = bind('Readiness', {
		...actions,
		tick: topic && !topic.exam && (() => tick(topic)),
		search: search.start,
		sort: {label: isWeakestFirst ? 'in order' : 'weakest', run: () => setIsWeakestFirst(!isWeakestFirst)},
		fold,
		move: cursor.move,
		back: search.clear ? {label: 'clear', run: search.clear} : back,
		quit,
	});

	const lines = topicTable(rows.slice(cursor.top, cursor.top + height - 1), {
		selected: topic,
		ticked: new Set(ticked.keys()),
		hasExam: !!nearestExam,
		hasSuspended: topics.decks.suspended > 0,
		lastTests: readiness.lastTests,
		width: tableWidth,
	});
	const state = [isWeakestFirst && 'weakest first', ticked.size > 0 && `${ticked.size} ticked`]
		.filter(Boolean)
		.join(' · ');
	return (
		<Screen
			title={[bold('Readiness'), muted(` · ${state || title}`)]}
			corner={nearestExam ? examLine(nearestExam, width) : []}
			keys={typingKeys ?? ownKeys}
			isTyping={!!typingKeys}
			about={about}
			field={search.field(cursor, width)}
			remark={[muted(topic ? remarkOn(topic) : '')]}
		>
			<Centred width={tableWidth} height={height}>
				<Lines lines={rows.length > 0 ? lines : [[], ['  No topic has all those words.']]} width={tableWidth} />
			</Centred>
		</Screen>
	);
}
