import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Parts} from '../../../content/parts.js';
import {partsOfKind} from '../../../content/parts.js';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import {describeUnread} from '../../../progress/index/reading.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {Panel} from '../../components/panel.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import type {Binding} from '../../keymap.js';
import {bind} from '../../keymap.js';
import {picturesOf} from '../../layout/card-view.js';
import {bold, type Line, muted} from '../../layout/line.js';
import {ScoreBar} from './score-bar.js';
import {TallyPane, usePlayWidths} from './tally-pane.js';
import {type PlayRows, useMeasure} from './use-play-rows.js';

type Props = {
	session: GameSession;
	layout: PlayRows;
	keys: readonly Binding[];
	field?: ReactNode;
	replay?(): void;
	options?: readonly Parts[];
};

/** About what a question and its verdict take. Placing by this keeps the panel still from one to the other. */
const usualHeight = 22;

function remarkOn({request, answers}: GameSession, saves: boolean): Line | undefined {
	const deck = answers.length === 0 && !request.review ? request.decks().find(describeUnread) : undefined;
	if (deck)
		return [bold('! ', 'bad'), `${describeUnread(deck)} in ${deck.name}`, muted(' · the deck picker lists them')];
	return saves ? undefined : [muted('Not saving (--no-save)')];
}

const stepNames = ['new', 'pick it', 'type it', 'once more'];

/** Why the card is being asked, if that is worth saying. */
function labelOf(session: GameSession, card: Card): string | undefined {
	const {step, number} = session.step.prompt ?? {};
	if (step !== undefined) return stepNames[step];
	if (session.schedule.isNew(card)) return 'new';
	return number !== undefined && session.hasAsked(card) ? 'again' : undefined;
}

/** What every stage of a turn shows: the score, the board, the question, and the stage's own lines below. */
export function PlayLayout({session, layout, keys: own, field, replay, options = []}: Props): ReactNode {
	const {profile, open} = useApp();
	const body = useBodySize();
	const {pane, table} = usePlayWidths();
	const {width, padding, textWidth} = useMeasure(layout.card);
	const {request, step, turns} = session;
	const prompt = layout.isAfterTurn ? session.answers.at(-1)?.prompt : step.prompt;
	const place = step.standings
		? `${session.done} of ${step.length} learnt`
		: `Card ${prompt?.number ?? turns.length + 1} of ${step.length}`;
	const pictures = [...picturesOf(layout.card, layout.isRevealed), ...partsOfKind(options.flat(), 'picture')];
	const enlarge = pictures.length > 0 && (() => open({screen: 'picture', file: layout.card.file, pictures}));
	const mediaKeys = bind('Cards with pictures or sound', {enlarge, replay});
	// The footer drops its last keys first. These come after the two main ones.
	const keys = own.toSpliced(2, 0, ...mediaKeys);
	const height = Math.max(usualHeight, 4 + layout.board.length + layout.question.length + layout.below.length);
	return (
		<Screen
			title={[bold(request.title), muted(` · ${session.mode.title}`)]}
			corner={[place]}
			keys={keys}
			isTyping={!!field}
			guard={layout.isAfterTurn ? 'words and typing ahead' : layout.isRevealed ? 'words' : undefined}
			about={session.game.rules}
			remark={remarkOn(session, profile.progress.saves)}
		>
			<Box justifyContent="center" flexShrink={0}>
				<ScoreBar session={session} width={body.width} />
			</Box>
			<Box>
				<Box width={table} flexShrink={0} alignItems="flex-start">
					<Centred width={width} height={height} within={table}>
						<Lines lines={layout.board} width={width} />
						<Panel
							title={layout.card.origin.note.title ?? layout.card.category}
							width={width}
							padding={padding}
							corner={layout.isAfterTurn ? undefined : labelOf(session, layout.card)}
						>
							<Lines lines={layout.question} width={textWidth} />
						</Panel>
						<Box flexDirection="column" marginLeft={padding + 1}>
							{field}
							<Lines lines={layout.below} width={textWidth} />
						</Box>
					</Centred>
				</Box>
				{pane > 0 && <TallyPane session={session} height={body.height - 1} />}
			</Box>
		</Screen>
	);
}
