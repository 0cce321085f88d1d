import type {ReactNode} from 'react';
import {editNote, editsSince} from '../../../catalogue/authoring.js';
import {shortPath} from '../../../catalogue/places.js';
import {deckOf} from '../../../decks/deck-file.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import {bold, muted} from '../../layout/line.js';
import type {RouteProps} from '../../routes.js';
import {CardForm} from './card-form.js';

/** Edits the note that a card comes from, and so its siblings too. */
export function EditCard({card, fields, onSaved}: RouteProps<'edit'>): ReactNode {
	const {catalogue, profile, back, say} = useApp();
	const openEditor = useEditor();
	const {note, file} = card.origin;
	return (
		<CardForm
			title="Edit card"
			deck={deckOf(card)}
			remark={[muted(`${shortPath(file.path)}:${note.line}`)]}
			names={fields}
			initial={{...note, category: card.category}}
			onSave={changes => {
				const edits = editNote(catalogue, profile.progress, card, changes);
				say([bold('✓ ', 'good'), 'Saved the card.']);
				onSaved(edits);
				back();
			}}
			onEditor={() => {
				openEditor(file.path, note.line);
				onSaved(editsSince(catalogue, card));
				back();
			}}
		/>
	);
}
