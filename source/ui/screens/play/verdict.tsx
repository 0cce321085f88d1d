import {type ReactNode, useState} from 'react';
import type {CardFields} from '../../../decks/reading.js';
import {type Rating, ratingName} from '../../../progress/events.js';
import type {Answer} from '../../../session/answer.js';
import {editCard, lineOf, relocate, relocated} from '../../../session/authoring.js';
import type {PlacedCard} from '../../../session/open-deck.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import {useRefresh} from '../../hooks/use-refresh.js';
import {bind} from '../../keymap.js';
import {accent, muted} from '../../layout/line.js';
import {editRoute} from '../../routes.js';
import type {StageProps} from './stage.js';
import {Table} from './table.js';
import {useMeasure, useTable} from './use-table.js';
import {ratingLegend, verdictLines} from './verdict-lines.js';

type Props = StageProps & {answer: Answer; onNext(): void};

export function Verdict({sitting, goTo, end, answer, onNext}: Props): ReactNode {
	const {shelf, workspace, open, say} = useApp();
	const {textWidth} = useMeasure();
	const openEditor = useEditor();
	const refresh = useRefresh();
	// An answer typed one Enter too early can open the form and save it, so an edit can be taken back too.
	const [unedited, setUnedited] = useState<CardFields>();
	const {card, guess, isCorrect} = answer.turn;
	const isChoice = sitting.request.options.mode === 'choice';

	/** Each shortcut says what it did, and how to take that back. */
	const act = (key: string, change: () => void, describe: () => string): void => {
		change();
		say([describe(), muted(' '), accent(key), muted(' takes it back.')]);
		refresh();
	};
	const currentPlace = (): PlacedCard => relocated(shelf, sitting.placeOf(card));
	const onSaved = (edited?: PlacedCard): void => {
		if (edited) sitting.replaceCard(card, edited);
		refresh();
	};
	const undo = (): void => {
		sitting.undo();
		say(['Took the turn back.']);
		goTo({name: 'asking', guess, wasHinted: answer.wasHinted});
	};
	const canAccept =
		!isChoice && guess.trim() !== '' && (answer.isAccepted || answer.graded.verdict.outcome !== 'right');

	const layout = useTable(sitting, {card, isAfterTurn: true, below: verdictLines(sitting, answer, textWidth)});
	const keys = bind('Verdict', {
		next: {run: onNext, label: sitting.step.prompt ? 'next' : 'results'},
		overturn: {
			label: isCorrect ? 'count as wrong' : 'count as right',
			run: key =>
				act(
					key,
					() => sitting.amend(last => last.overturn()),
					() => `Counted as ${isCorrect ? 'wrong' : 'right'}.`,
				),
		},
		undo,
		rate:
			answer.isRecall &&
			sitting.isScheduled(card) &&
			(key => {
				sitting.amend(last => last.rate(Number(key) as Rating));
				say([`Rated ${ratingName(answer.rating)}. `, muted(ratingLegend)]);
				refresh();
			}),
		accept: canAccept && {
			label: answer.isAccepted ? 'unaccept' : answer.graded.isCorrect ? undefined : 'accept',
			run: key =>
				act(
					key,
					() => sitting.amend(last => last.toggleAccepted()),
					() => (answer.isAccepted ? 'Accepted from now on.' : 'No longer accepted.'),
				),
		},
		suspend: {
			label: sitting.isSuspended(card) ? 'resume' : 'suspend',
			run: key =>
				act(
					key,
					() => sitting.toggleSuspended(card),
					() => (sitting.isSuspended(card) ? 'Suspended the card.' : 'Resumed the card.'),
				),
		},
		edit() {
			const route = editRoute(currentPlace(), edited => {
				onSaved(edited);
				setUnedited(fields => fields ?? route.written);
				say(['Saved the edit. ', accent('z'), muted(' takes it back.')]);
			});
			open(route);
		},
		revert:
			unedited &&
			(() => {
				onSaved(editCard(shelf, workspace.progress, currentPlace(), unedited));
				setUnedited(undefined);
				say(['Took the edit back.']);
			}),
		editor() {
			const placed = currentPlace();
			openEditor(placed.deck.path, lineOf(placed));
			onSaved(relocate(shelf, placed));
		},
		scroll: layout.scroll,
		end,
	});
	return <Table sitting={sitting} layout={layout} keys={keys} />;
}
