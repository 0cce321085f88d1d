import {useState} from 'react';
import {currentCard, editNote, editsSince} from '../../../catalogue/authoring.js';
import type {Card} from '../../../model/card.js';
import type {CardId} from '../../../model/card-id.js';
import type {Fields} from '../../../model/note.js';
import type {GameSession} from '../../../play/game-session.js';
import {useApp} from '../../app-context.js';
import {useEditor} from '../../hooks/use-editor.js';
import type {Handler} from '../../keymap.js';
import {accent, muted} from '../../layout/line.js';
import {editRoute} from '../../routes.js';
import {writingTo} from '../../writing-key.js';

type CardActions = {edit: Handler; revert?(): void; editor(): void};

/** The ways to change a card in the middle of a game. */
export function useCardActions(session: GameSession, card: Card): CardActions {
	const {catalogue, profile, open, say} = useApp();
	const openEditor = useEditor();
	// An answer typed one Enter too early can open the form and save it, so an edit can be taken back too.
	const [unedited, setUnedited] = useState<Fields>();
	const onDisk = (): Card => currentCard(catalogue, session.direction.writtenForm(card));
	const onSaved = (edits: ReadonlyMap<CardId, Card>): void => session.replaceCards(edits);
	return {
		edit: writingTo(card.origin.file.path, () => {
			const written = onDisk();
			open(
				editRoute(written, edits => {
					onSaved(edits);
					setUnedited(fields => fields ?? written.origin.note);
					say(['Saved the edit. ', accent('z'), muted(' takes it back.')]);
				}),
			);
		}),
		revert:
			unedited &&
			(() => {
				onSaved(editNote(catalogue, profile.progress, onDisk(), unedited));
				setUnedited(undefined);
				say(['Took the edit back.']);
			}),
		editor() {
			const written = onDisk();
			openEditor(written.origin.file.path, written.origin.note.line);
			onSaved(editsSince(catalogue, written));
		},
	};
}
