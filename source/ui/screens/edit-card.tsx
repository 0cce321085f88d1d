import type {ReactNode} from 'react';
import {editCard, lineOf, relocate} from '../../catalogue/authoring.js';
import type {PlacedCard} from '../../catalogue/open-deck.js';
import {shortPath} from '../../catalogue/places.js';
import {useApp} from '../app-context.js';
import {CardForm} from '../components/card-form.js';
import {useEditor} from '../hooks/use-editor.js';
import {bold, muted} from '../layout/line.js';
import type {RouteProps} from '../routes.js';

export function EditCard({placed, fields, written, onSaved}: RouteProps<'edit'>): ReactNode {
	const {catalogue, profile, back, say} = useApp();
	const openEditor = useEditor();
	const finish = (edited: PlacedCard | undefined): void => {
		onSaved(edited);
		back();
	};
	return (
		<CardForm
			title="Edit card"
			deckName={placed.deck.name}
			remark={[muted(`${shortPath(placed.deck.path)}:${lineOf(placed)}`)]}
			fields={fields}
			initial={written}
			onSave={card => {
				const edited = editCard(catalogue, profile.progress, placed, card);
				say([bold('✓ ', 'good'), 'Saved the card.']);
				finish(edited);
			}}
			onEditor={() => {
				openEditor(placed.deck.path, lineOf(placed));
				finish(relocate(catalogue, placed));
			}}
		/>
	);
}
