import {useState} from 'react';
import {currentCard, type Edit, revertEdit} from '../../../catalogue/authoring.js';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import type {Handler} from '../../keymap.js';
import {accent, muted} from '../../layout/line.js';
import {editRoute} from '../../routes.js';
import {writingTo} from '../../writing-key.js';

type CardActions = {edit: Handler; revert?(): void; editor(): void};

/** The ways to change a card in the middle of a game. `followFile` takes in what an editor did. */
export function useCardActions(session: GameSession, card: Card, followFile: () => unknown): CardActions {
	const {catalogue, profile, open, say} = useApp();
	const openEditor = useEditor();
	// An answer typed one Enter too early can open the form and save it, so an edit can be taken back too.
	const [edits, setEdits] = useState<readonly Edit[]>([]);
	const last = edits.at(-1);
	const written = session.direction.writtenForm(card);
	const onSaved = (edit?: Edit): void => {
		if (!edit) {
			followFile();
			return;
		}
		session.followEdit(edit.cards);
		setEdits(earlier => [...earlier, edit]);
		say(['Saved the edit. ', accent('z'), muted(' takes it back.')]);
	};
	return {
		edit: writingTo(card.file.path, () => open(editRoute(currentCard(catalogue, written), onSaved))),
		revert:
			last &&
			(() => {
				session.followEdit(revertEdit(catalogue, profile.progress, written, last).cards);
				setEdits(edits.slice(0, -1));
				say(['Took the edit back.']);
			}),
		editor() {
			openEditor(card.file.path, currentCard(catalogue, written).origin.note.line);
			followFile();
		},
	};
}
