import type {ReactNode} from 'react';
import {editNote, findAgain, noteOf} from '../../../catalogue/authoring.js';
import {shortPath} from '../../../catalogue/places.js';
import {addNote} from '../../../decks/add.js';
import {deckOf} from '../../../decks/deck-file.js';
import {changedFields, withChanges} from '../../../decks/fields.js';
import type {Card} from '../../../model/card.js';
import type {Fields} from '../../../model/note.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import {bold, muted} from '../../layout/line.js';
import type {RouteProps} from '../../routes.js';
import {CardForm} from './card-form.js';

/** Edits the note that a card comes from, and so its siblings too. */
export function EditCard({card, fields, onSaved}: RouteProps<'edit'>): ReactNode {
	const {catalogue, profile, open, back, say} = useApp();
	const openEditor = useEditor();
	const {note, file} = card.origin;
	const opened = noteOf(card);

	/** Only the fields that were changed here are written. A note that is gone is added again. */
	const write = (mine: Fields, current: Card | undefined): void => {
		const edit = current && editNote(catalogue, profile.progress, current, withChanges(noteOf(current), opened, mine));
		if (!current) addNote(file.path, mine, deckOf(card).context);
		say([bold('✓ ', 'good'), 'Saved the card.']);
		onSaved(edit);
		back();
	};
	const save = (mine: Fields): void => {
		const current = findAgain(catalogue, card);
		const theirs = current && noteOf(current);
		if (theirs && changedFields(opened, theirs).length === 0) {
			write(mine, current);
			return;
		}
		const onChoice = (keepsMine: boolean): void => {
			if (keepsMine) {
				write(mine, current);
			} else {
				onSaved();
				back();
			}
		};
		open({screen: 'conflict', opened, mine, theirs, onChoice});
	};
	return (
		<CardForm
			title="Edit card"
			deck={deckOf(card)}
			remark={[muted(`${shortPath(file.path)}:${note.line}`)]}
			names={fields}
			initial={opened}
			onSave={save}
			onEditor={hasTyping => {
				openEditor(file.path, note.line);
				onSaved();
				if (!hasTyping) back();
			}}
		/>
	);
}
