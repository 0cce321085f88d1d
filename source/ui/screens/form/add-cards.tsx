import {type ReactNode, useState} from 'react';
import {shortPath} from '../../../catalogue/places.js';
import {addNote} from '../../../decks/add.js';
import type {DeckFile} from '../../../decks/deck-file.js';
import {blankNote, type Fields} from '../../../model/note.js';
import {excerpt} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useEditor} from '../../hooks/use-editor.js';
import {bold, muted} from '../../layout/line.js';
import type {RouteProps} from '../../routes.js';
import {CardForm} from './card-form.js';

type Added = Pick<Fields, 'category' | 'tags'> & {count: number; deck: DeckFile};

/** A fresh form after each card, with the same category and tags. */
export function AddCards({deck: opened, fields, category: firstCategory, onSaved}: RouteProps<'add'>): ReactNode {
	const {catalogue, say} = useApp();
	const {width} = useBodySize();
	const openEditor = useEditor();
	const [{count, deck, category, tags}, setAdded] = useState<Added>({
		count: 0,
		deck: opened,
		category: firstCategory ?? opened.cards.at(-1)?.category ?? '',
	});
	const save = (card: Fields): void => {
		const {isDuplicate} = addNote(deck.path, card, deck.context);
		setAdded({count: count + 1, deck: catalogue.reopen(deck.path), category: card.category, tags: card.tags});
		say([
			bold(isDuplicate ? '✓ Added a duplicate: ' : '✓ Added ', 'good'),
			excerpt(card.question, Math.max(16, width - 22)),
		]);
		onSaved?.();
	};
	const edit = (): void => {
		openEditor(deck.path, deck.cards.at(-1)?.origin.note.line);
		onSaved?.();
	};
	return (
		<CardForm
			key={count}
			title="Add cards"
			deck={deck}
			remark={[muted(`Cards go to ${shortPath(deck.path)}`)]}
			names={fields}
			initial={{...blankNote(), category, tags}}
			onSave={save}
			onEditor={edit}
		/>
	);
}
