import {basename} from 'node:path';
import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {currentCard, noteOf} from '../../../catalogue/authoring.js';
import type {CardStatus} from '../../../catalogue/card-status.js';
import {titleOf} from '../../../catalogue/open-deck.js';
import {NeedsEditor, removeNote} from '../../../decks/edit.js';
import {changedFields} from '../../../decks/fields.js';
import type {Card} from '../../../model/card.js';
import {joinTags} from '../../../model/tags.js';
import {type ChangeName, cardsNeeding} from '../../../progress/card-changes.js';
import type {Studied} from '../../../schedule/card-state.js';
import {distinct, isBuried, isLeech} from '../../../schedule/card-state.js';
import {searchCompleter} from '../../../search/complete.js';
import {countOf} from '../../../support/collections.js';
import {today} from '../../../support/day.js';
import {UserError} from '../../../support/errors.js';
import {excerpt, formatCount, plural} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {CardPreview} from '../../components/card-preview.js';
import {Lines} from '../../components/lines.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useChanges} from '../../hooks/use-changes.js';
import {useCursor} from '../../hooks/use-cursor.js';
import {useEditor} from '../../hooks/use-editor.js';
import {useSearch} from '../../hooks/use-search.js';
import {useStore} from '../../hooks/use-store.js';
import {useHost} from '../../host.js';
import {bind} from '../../keymap.js';
import {brief} from '../../layout/brief.js';
import {statusSpan} from '../../layout/card-status.js';
import {cardTable, columnsFor} from '../../layout/card-table.js';
import {accent, bold, type Line, muted} from '../../layout/line.js';
import {addRoute, afterConfirming, editRoute, type RouteProps, setupRoute} from '../../routes.js';
import {writingTo} from '../../writing-key.js';

const leastWidthForPane = 110;

/** Something that waits for a yes. */
type Proposal = {question: Line; run(): void};

function factsOf(studied: Studied, status: CardStatus): Record<string, Line | undefined> {
	const {tags, file, origin} = studied.card;
	return {
		Tags: tags.length > 0 ? [joinTags(tags)] : undefined,
		Review: [
			statusSpan(status),
			muted(isLeech(studied.state) ? ' · leech' : ''),
			accent(studied.state?.flag ? ' · marked' : ''),
		],
		File: [muted(`${basename(file.path)}:${origin.note.line}`)],
	};
}

function askToDelete({question, origin}: Card, width: number): Line {
	const siblings = countOf(origin.file.cards, card => card.origin.note === origin.note) - 1;
	const more = siblings > 0 ? ` and ${plural(siblings, 'sibling')}` : '';
	return [bold('Delete ', 'bad'), `"${excerpt(question, width - 11 - more.length)}"${more}?`];
}

function adviceLines(total: number): Line[] {
	return [total === 0 ? ['  No cards yet. Press ', accent('a'), ' to add some.'] : ['  No card fits that search.']];
}

export function Browser({list, query}: RouteProps<'browser'>): ReactNode {
	const {profile, catalogue, open, back, say} = useApp();
	const {quit} = useHost();
	const {width: bodyWidth, height} = useBodySize();
	const paneWidth = bodyWidth >= leastWidthForPane ? Math.min(80, Math.round(bodyWidth * 0.4)) : 0;
	const width = paneWidth > 0 ? bodyWidth - paneWidth - 1 : bodyWidth;
	const openEditor = useEditor();
	useStore(list);
	const {decks, cards, statusOf, find, findTags, reload, reloadFiles} = list;
	const completer = useMemo(() => searchCompleter(findTags), [findTags]);
	const search = useSearch('words, #tag, is:due, missed:7, deck:, category:, or, -', {first: query, completer});
	const {note, takeBack} = useChanges();
	const [proposal, propose] = useState<Proposal>();
	const {found, mistake} = useMemo(() => find(search.query), [find, search.query]);
	const cursor = useCursor(found.length, height - 1);
	const columns = useMemo(() => columnsFor(cards, width), [cards, width]);
	const visible = found.slice(cursor.top, cursor.top + height - 1);
	const studied = found[cursor.index];
	const selected = studied?.card;
	const deck = selected?.origin.file ?? (decks.length === 1 ? decks[0] : undefined);

	const remove = (card: Card): void => {
		try {
			const current = currentCard(catalogue, card);
			if (changedFields(noteOf(card), noteOf(current)).length > 0)
				throw new UserError('This card has changed in its file, so it was not deleted.');
			removeNote(current);
			say(['Deleted the card.']);
		} catch (error) {
			throw error instanceof NeedsEditor ? new UserError(`E opens your editor. ${error.message}`) : error;
		} finally {
			reload();
		}
	};
	const suspends = found.some(({state}) => !state?.isSuspended);
	const proposeSuspension = (): void => {
		const name = suspends ? 'suspend' : 'resume';
		propose({
			question: [
				bold(suspends ? 'Suspend ' : 'Resume ', 'accent'),
				`${plural(cardsNeeding(name, found).length, 'card')}?`,
			],
			run: () => note(list.change(name, found)),
		});
	};
	const changing = (name: ChangeName): (() => void) | undefined =>
		studied && (() => note(list.change(name, [studied])));
	const state = studied?.state;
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
					status: statusOf(studied),
				})),
		play:
			found.length > 0 &&
			(() =>
				open(
					afterConfirming(decks, catalogue, confirmed =>
						setupRoute(profile, confirmed, new Set(found.map(({card}) => card.id))),
					),
				)),
		edit:
			selected &&
			writingTo(selected.origin.file.path, () => open(editRoute(currentCard(catalogue, selected), reloadFiles))),
		add:
			deck && writingTo(deck.path, () => open(addRoute(catalogue.reopen(deck.path), selected?.category, reloadFiles))),
		suspend: studied && {
			label: state?.isSuspended ? 'resume' : 'suspend',
			run: () => note(list.change(state?.isSuspended ? 'resume' : 'suspend', [studied])),
		},
		bury: changing(isBuried(state, today()) ? 'unbury' : 'bury'),
		mark: changing(state?.flag ? 'unmark' : 'mark'),
		forget: changing('forget'),
		takeBack,
		actions:
			studied &&
			(() =>
				open({
					screen: 'actions',
					list,
					selected: studied,
					listed: found,
					startsOnAll: search.query !== '',
					onChange: note,
				})),
		suspendAll: found.length > 0 && {
			// Without a search it is in the help only, as it would act on every card.
			label: search.query ? `${suspends ? 'suspend' : 'resume'} all` : undefined,
			run: proposeSuspension,
		},
		remove:
			selected &&
			writingTo(selected.origin.file.path, () =>
				propose({question: askToDelete(selected, width), run: () => remove(selected)}),
			),
		editor:
			deck &&
			(() => {
				openEditor(deck.path, selected?.origin.note.line);
				reload();
			}),
		back: search.clear && search.query !== query ? {label: 'clear', run: search.clear} : back,
		quit,
	});
	const typingKeys = search.typingKeys(cursor);
	const settle = (key: string): void => {
		propose(undefined);
		if (key === 'y') proposal?.run();
	};
	const confirmKeys = proposal && bind('Confirmation', {yes: settle, no: settle});

	const total = cards.length;
	const repeats = useMemo(() => cards.length - distinct(cards).length, [cards]);
	const size = plural(total - repeats, 'card') + (repeats > 0 ? ` + ${plural(repeats, 'repeat')}` : '');
	const [heads = [], ...rows] = cardTable(visible, studied, columns, statusOf);
	return (
		<Screen
			title={[bold('Cards'), muted(` · ${titleOf(decks)}`)]}
			corner={[muted(search.query ? `${formatCount(found.length)} of ${formatCount(total)}` : size)]}
			keys={confirmKeys ?? typingKeys ?? ownKeys}
			isTyping={!!typingKeys}
			remark={selected && columns.answer === 0 ? [muted('  → '), brief(selected.back)] : undefined}
			field={proposal ? <Lines lines={[proposal.question]} width={width} /> : search.field(cursor, bodyWidth, mistake)}
		>
			<Box justifyContent="space-between">
				<Lines lines={[heads, ...(rows.length > 0 ? rows : adviceLines(total))]} width={width} />
				{paneWidth > 0 && (
					<CardPreview
						card={selected}
						title={selected?.category ?? ''}
						details={studied && factsOf(studied, statusOf(studied))}
						width={paneWidth}
						height={height}
					/>
				)}
			</Box>
		</Screen>
	);
}
