import {uniqBy} from 'es-toolkit';
import {type ReactNode, useMemo, useState} from 'react';
import type {Parts} from '../../content/parts.js';
import {readable} from '../../content/readable.js';
import {modes} from '../../games/modes.js';
import {hasSeveralGaps} from '../../model/asking.js';
import {describeScore, scoreOf, scoresByCategory} from '../../model/score.js';
import type {Turn} from '../../model/turn.js';
import {suggestedOptions} from '../../play/game-options.js';
import type {GameSession} from '../../play/game-session.js';
import type {ReviewOutlook} from '../../play/outlook.js';
import type {Request} from '../../play/request.js';
import {lazy} from '../../support/collections.js';
import {excerpt, formatCount, plural} from '../../support/text.js';
import {useApp} from '../app-context.js';
import {Centred} from '../components/centred.js';
import {Lines} from '../components/lines.js';
import {usePageWidth} from '../components/page.js';
import {Screen} from '../components/screen.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {useScroll, windowOf} from '../hooks/use-scroll.js';
import {useHost} from '../host.js';
import {bind} from '../keymap.js';
import {barChart} from '../layout/bars.js';
import {drawText} from '../layout/card-text.js';
import {accent, bold, type Line, muted, type Span, truncate} from '../layout/line.js';
import {labelled, wrap} from '../layout/wrap.js';
import {type RouteProps, routeFor} from '../routes.js';
import {drawBoard} from './play/boards/index.js';
import {guessVerb} from './play/verdict-lines.js';

function formatDuration(milliseconds: number): string {
	const seconds = Math.round(milliseconds / 1000);
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const brief = (parts: Parts): string => excerpt(readable(parts, {isBrief: true}).replaceAll(/\n+/g, ' ↵ '), 200);

function learntLines({step, direction}: GameSession, width: number): Line[] {
	const learnt = (step.standings ?? []).flatMap(({card, share}) => (share === 1 ? direction.writtenForm(card) : []));
	return uniqBy(learnt, card => card.family).flatMap(({front, back}) =>
		labelled([bold('✓ ', 'good')], [brief(front), muted(' → '), bold(brief(back))], width),
	);
}

function missLines({card, guess}: Turn, verb: string, width: number): Line[] {
	const said = guess.trim() === '' ? '' : `   you ${verb} ${excerpt(guess)}`;
	if (hasSeveralGaps(card)) {
		const filled = drawText(card.front, 200, {fillsGaps: true}).flatMap((line, index) =>
			index > 0 ? [' ', ...line] : line,
		);
		return labelled([bold('✗ ', 'bad')], [...truncate(filled, 200), muted(said)], width);
	}
	return [
		...labelled([bold('✗ ', 'bad')], [brief(card.front)], width),
		...labelled(['  '], [bold(brief(card.back), 'good'), muted(said)], width),
	];
}

function outlookLines({tomorrow, remarks}: ReviewOutlook, width: number): Line[] {
	const next: Line[] =
		tomorrow && tomorrow.due + tomorrow.new > 0
			? [['Tomorrow: ', bold(`${formatCount(tomorrow.due)} due + ${formatCount(tomorrow.new)} new`)]]
			: [];
	const news = remarks.filter(remark => !(tomorrow?.due && remark.endsWith('review is tomorrow.')));
	return [...next, ...news.map(remark => [remark])].flatMap(line => wrap(line, width));
}

function headingOf({answers, step, mode, done}: GameSession, outlook: ReviewOutlook | undefined): Span {
	if (answers.length === 0 && !step.prompt && mode.whenEmpty) return bold(mode.whenEmpty);
	if (step.standings) return step.prompt ? bold(`${done} of ${step.length} learnt`) : bold('✓ Lesson done', 'good');
	if (outlook) return outlook.tomorrow ? bold('✓ Done for today', 'good') : bold('Review over');
	return step.isWon ? bold('You win!', 'good') : bold('Game over!');
}

function resultSections(
	session: GameSession,
	outlook: ReviewOutlook | undefined,
	isBest: boolean,
	room: {width: number; height: number},
): Line[][] {
	const {width} = room;
	const {scoredTurns: turns, misses, step} = session;
	const categories = scoresByCategory(turns).map(({category, correct, total}) => ({
		name: category,
		part: correct,
		whole: total,
	}));
	const verbs = new Map(session.answers.map(answer => [answer.turn, guessVerb(answer)]));
	const hasPlayed = turns.length > 0 || step.prompt;
	return [
		turns.length > 0 ? drawBoard(step.board, {...room, width: Math.min(width, 56)}, true) : [],
		[
			...(step.ending ? wrap([bold(step.ending, 'accent')], width) : []),
			...(step.prompt && !step.board
				? wrap(
						[`${plural(step.length - session.done, 'card is', 'cards are')} left. `, accent('c'), ' goes on.'],
						width,
					)
				: []),
			...(hasPlayed ? wrap([describeScore(scoreOf(turns)), bold(isBest ? '   Best so far' : '', 'good')], width) : []),
		],
		learntLines(session, width),
		barChart(categories, width, true),
		outlook ? outlookLines(outlook, width) : [],
		misses.length > 0
			? [[bold('Missed')], ...misses.flatMap(turn => missLines(turn, verbs.get(turn) ?? '', width))]
			: [],
	].filter(section => section.length > 0);
}

/** How any game ends. A review with nothing due comes straight here. */
export function Results({session, isBest, outlook}: RouteProps<'results'>): ReactNode {
	const {catalogue, back, replace} = useApp();
	const {quit} = useHost();
	const {height} = useBodySize();
	const width = usePageWidth();
	const {request, step, answers} = session;
	const [duration] = useState(() => formatDuration(Date.now() - session.startedAt));

	const lines = useMemo(() => {
		const gap: Line[] = height > 12 ? [[]] : [];
		return resultSections(session, outlook, isBest, {width, height}).flatMap(section => [...gap, ...section]);
	}, [session, outlook, isBest, width, height]);
	const {offset, move} = useScroll(lines.length - height, height - 1);

	const playOn = (changes: Partial<Request>): void => {
		catalogue.refresh();
		const decks = lazy(() => request.decks().map(({path}) => catalogue.reopen(path)));
		replace(routeFor(session.again({decks, ...changes})));
	};
	const isIdle = answers.length === 0 && !step.prompt;
	const {categories, tags, grading} = request.options;
	const keys = bind('Results', {
		resume: step.prompt
			? () => replace({screen: 'play', session})
			: outlook?.goOn && {label: step.standings ? 'learn more' : 'go on', run: () => playOn({...outlook.goOn})},
		retry: session.canRetry && {label: 'retry missed', run: () => replace(routeFor(session.retryMissed()))},
		again:
			(['due', 'new'].includes(modes[session.original.options.mode].picks) && !request.isDrill) || isIdle
				? {
						label: 'play a round',
						run: () => playOn({options: {...suggestedOptions(request.decks()), categories, tags, grading}}),
					}
				: {label: step.isWon ? 'play again' : session.mode.againLabel, run: () => playOn({})},
		scroll: move,
		decks: back,
		quit,
	});
	const corner = [muted(`${excerpt(request.title, width - 24)}${isIdle ? '' : ` · ${duration}`}`)];
	return (
		<Screen title={[headingOf(session, outlook)]} corner={corner} keys={keys}>
			<Centred width={width} height={height > 30 ? lines.length + 6 : height}>
				<Lines lines={windowOf(lines, offset, height)} width={width} />
			</Centred>
		</Screen>
	);
}
