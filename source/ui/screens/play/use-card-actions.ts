import {useRef} from 'react';
import {currentCard, type Edit, revertEdit} from '../../../catalogue/authoring.js';
import type {Card} from '../../../model/card.js';
import type {GameSession} from '../../../play/game-session.js';
import type {Change} from '../../../progress/card-changes.js';
import {isUnseen} from '../../../schedule/card-state.js';
import {useApp} from '../../app-context.js';
import {useChanges} from '../../hooks/use-changes.js';
import {useEditor} from '../../hooks/use-editor.js';
import type {Handler} from '../../keymap.js';
import {editRoute} from '../../routes.js';
import {writingTo} from '../../writing-key.js';

type CardActions = Partial<Record<'edit' | 'mark' | 'forget' | 'revert' | 'editor', Handler>>;

/** The ways to change a card in the middle of a game, unless guests are playing. `followFile` takes in what an editor did. */
export function useCardActions(
	session: GameSession,
	card: Card,
	followFile: () => unknown,
): CardActions & {note(change: Change): void} {
	const {catalogue, profile, open} = useApp();
	const openEditor = useEditor();
	const {note, takeBack} = useChanges();
	// By the time that an edit is taken back, the card is the edited one.
	const written = useRef(card);
	written.current = session.direction.writtenForm(card);
	const onSaved = (edit?: Edit): void => {
		if (!edit) {
			followFile();
			return;
		}
		session.followEdit(edit.cards);
		// An answer typed one Enter too early can open the form and save it, so an edit can be taken back too.
		const undo = (): void => session.followEdit(revertEdit(catalogue, profile.progress, written.current, edit).cards);
		note({summary: 'Saved the edit.', undo});
	};
	const state = session.stateOf(card);
	if (!session.isRecorded) return {note};
	return {
		edit: writingTo(card.file.path, () => open(editRoute(currentCard(catalogue, written.current), onSaved))),
		mark: () => note(session.change(state?.flag ? 'unmark' : 'mark', card)),
		forget: !isUnseen(state) && (() => note(session.change('forget', card))),
		revert: takeBack,
		editor() {
			openEditor(card.file.path, currentCard(catalogue, written.current).origin.note.line);
			followFile();
		},
		note,
	};
}
