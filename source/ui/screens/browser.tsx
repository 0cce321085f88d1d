import {type ReactNode, useMemo, useState} from 'react';
import {currentCard} from '../../catalogue/authoring.js';
import {searchCards} from '../../catalogue/card-search.js';
import {titleOf} from '../../catalogue/open-deck.js';
import {readable} from '../../content/readable.js';
import {NeedsEditor, removeNote} from '../../decks/edit.js';
import type {Card} from '../../model/card.js';
import type {Studied} from '../../schedule/card-state.js';
import type {Scheduler} from '../../schedule/fsrs.js';
import {countOf} from '../../support/collections.js';
import {UserError} from '../../support/errors.js';
import {excerpt, formatCount, plural} from '../../support/text.js';
import {useApp} from '../app-context.js';
import {Centred} from '../components/centred.js';
import {Lines} from '../components/lines.js';
import {usePageWidth} from '../components/page.js';
import {Screen} from '../components/screen.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {useCursor} from '../hooks/use-cursor.js';
import {useEditor} from '../hooks/use-editor.js';
import {useSearch} from '../hooks/use-search.js';
import {useStore} from '../hooks/use-store.js';
import {useHost} from '../host.js';
import {bind} from '../keymap.js';
import {cardStatus} from '../layout/card-status.js';
import {accent, bold, fit, type Line, muted, spread} from '../layout/line.js';
import {addRoute, editRoute, type RouteProps} from '../routes.js';

/** On a narrower screen, the selected card's answer is on the status line instead. */
const leastWidthForAnswers = 60;

function tableRow(question: Line, answer: Line, category: Line, status: Line, width: number): Line {
	if (width < leastWidthForAnswers) return spread(question, status, width);
	const statusWidth = 13;
	const categoryWidth = width < 100 ? 0 : 22;
	const questionWidth = Math.round((width - statusWidth - categoryWidth) * 0.6);
	const cell = (line: Line, cellWidth: number): Line => (cellWidth === 0 ? [] : [...fit(line, cellWidth - 1), ' ']);
	return [
		...cell(question, questionWidth),
		...cell(answer, width - statusWidth - categoryWidth - questionWidth),
		...cell(category, categoryWidth),
		...fit(status, statusWidth, 'right'),
	];
}

function cardRow({card, state}: Studied, isSelected: boolean, scheduler: Scheduler, width: number): Line {
	const [question = '', answer = ''] = [card.question, card.answer].map(text =>
		readable(card.partsOf(text.slice(0, 500))),
	);
	const first = isSelected ? bold(`❯ ${question}`, 'accent') : `  ${question}`;
	return tableRow([first], [answer], [muted(card.category)], [cardStatus({card, state}, scheduler)], width);
}

function askToDelete({question, origin}: Card, width: number): Line {
	const siblings = countOf(origin.file.cards, card => card.origin.note === origin.note) - 1;
	const more = siblings > 0 ? ` and ${plural(siblings, 'sibling')}` : '';
	return [bold('Delete ', 'bad'), `"${excerpt(question, width - 11 - more.length)}"${more}?`];
}

export function Browser({list}: RouteProps<'browser'>): ReactNode {
	const {profile, catalogue, open, back, say} = useApp();
	const {quit} = useHost();
	const {height} = useBodySize();
	const width = usePageWidth();
	const openEditor = useEditor();
	useStore(list);
	const {decks, cards, reload} = list;
	const search = useSearch('search the cards');
	const [doomed, setDoomed] = useState<Card>();
	const found = useMemo(() => searchCards(cards, search.query), [cards, search.query]);
	const cursor = useCursor(found.length, height - 1);
	const visible = found.slice(cursor.top, cursor.top + height - 1);
	const studied = found[cursor.index];
	const selected = studied?.card;
	const deck = selected?.origin.file ?? (decks.length === 1 ? decks[0] : undefined);

	const remove = (card: Card): void => {
		setDoomed(undefined);
		try {
			removeNote(card);
			say(['Deleted the card.']);
		} catch (error) {
			throw error instanceof NeedsEditor ? new UserError(`E opens your editor. ${error.message}`) : error;
		} finally {
			reload();
		}
	};
	const ownKeys = bind('Browser', {
		move: cursor.move,
		search: search.start,
		open:
			studied &&
			(() =>
				open({
					screen: 'card',
					studied,
					events: profile.progress.lineageOf(studied.card.id).events,
					scheduler: list.scheduler,
				})),
		play: found.length > 0 && (() => open({screen: 'setup', decks, only: new Set(found.map(({card}) => card.id))})),
		edit: selected && (() => open(editRoute(currentCard(catalogue, selected), reload))),
		add: deck && (() => open(addRoute(catalogue.reopen(deck.path), selected?.category, reload))),
		suspend: studied && {
			label: studied.state?.isSuspended ? 'resume' : 'suspend',
			run: () => list.toggleSuspended(studied),
		},
		remove: selected && (() => setDoomed(selected)),
		editor:
			deck &&
			(() => {
				openEditor(deck.path, selected?.origin.note.line);
				reload();
			}),
		back: search.clear ? {label: 'clear', run: search.clear} : back,
		quit,
	});
	const typingKeys = search.typingKeys(cursor);
	const confirmKeys = doomed && bind('Confirmation', {yes: () => remove(doomed), no: () => setDoomed(undefined)});

	const total = cards.length;
	const heads = tableRow([muted('  Question')], [muted('Answer')], [muted('Category')], [muted('Review')], width);
	const rows = visible.map(row => cardRow(row, row === studied, list.scheduler, width));
	const nothing: Line =
		total === 0 ? ['  No cards yet. Press ', accent('a'), ' to add some.'] : ['  No card has that in it.'];
	const question = doomed && askToDelete(doomed, width);
	return (
		<Screen
			title={[bold('Cards'), muted(` · ${titleOf(decks)}`)]}
			corner={[muted(search.query ? `${formatCount(found.length)} of ${formatCount(total)}` : plural(total, 'card'))]}
			keys={confirmKeys ?? typingKeys ?? ownKeys}
			isTyping={!!typingKeys}
			remark={selected && width < leastWidthForAnswers ? [muted('  → '), excerpt(readable(selected.back))] : undefined}
			field={question ? <Lines lines={[question]} width={width} /> : search.field(cursor, width)}
		>
			<Centred width={width} height={height}>
				<Lines lines={[heads, ...(rows.length > 0 ? rows : [nothing])]} width={width} />
			</Centred>
		</Screen>
	);
}
