import {type ReactNode, useState} from 'react';
import {NeedsEditor} from '../../decks/edit.js';
import {fieldsOf, fieldText, setField} from '../../decks/fields.js';
import type {FieldName} from '../../decks/parsed-deck.js';
import type {Fields, Note} from '../../model/note.js';
import {useApp} from '../app-context.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {stepOf} from '../hooks/use-cursor.js';
import {bind} from '../keymap.js';
import {accent, bold, type Line, muted} from '../layout/line.js';
import {type Draft, draftOf, draftText, insert} from '../line-editing.js';
import {Centred} from './centred.js';
import {Lines} from './lines.js';
import {innerWidth, Panel} from './panel.js';
import {Screen} from './screen.js';
import {onOneLine, TextField} from './text-field.js';

const wording: Record<FieldName, [label: string, placeholder: string]> = {
	question: ['Question', ''],
	answer: ['Answer', ''],
	category: ['Category', 'optional'],
	also: ['Also', 'other right answers: a | b'],
	wrong: ['Wrong', 'for multiple choice: a | b'],
	hint: ['Hint', 'optional'],
	note: ['Note', 'shown with the verdict'],
	tags: ['Tags', 'optional: exam heart'],
};

type Props = {
	title: string;
	deckName: string;
	remark: Line;
	fields: readonly FieldName[];
	initial: Note;
	onSave(card: Fields): void;
	onEditor(): void;
};

/** One line for each field that the deck's file has room for. */
export function CardForm({title, deckName, remark, fields, initial, onSave, onEditor}: Props): ReactNode {
	const {back, say} = useApp();
	const width = Math.min(useBodySize().width, 90);
	const [drafts, setDrafts] = useState(() => fields.map(name => draftOf(fieldText(initial, name))));
	const [focus, setFocus] = useState(0);
	const [wasWarned, setWasWarned] = useState(false);
	const texts = drafts.map(draftText);
	const isMultiline = ['question', 'answer', 'hint', 'note'].includes(fields[focus] ?? '');

	const change = (draft: Draft): void => {
		setDrafts(drafts.with(focus, draft));
		setWasWarned(false);
	};
	const save = (): void => {
		const missing = fields.findIndex(
			(name, index) => (name === 'question' || name === 'answer') && texts[index]?.trim() === '',
		);
		if (missing !== -1) {
			setFocus(missing);
			return;
		}
		const card = fieldsOf(initial);
		for (const [index, name] of fields.entries()) setField(card, name, texts[index] ?? '');
		try {
			onSave(card);
		} catch (error) {
			if (!(error instanceof NeedsEditor)) throw error;
			say([bold('! ', 'bad'), accent('ctrl+o'), ` opens your editor. ${error.message}`]);
		}
	};
	const leave = (): void => {
		if (wasWarned || fields.every((name, index) => texts[index] === fieldText(initial, name))) {
			back();
		} else {
			setWasWarned(true);
			say(['Not saved yet. ', accent('esc'), ' again discards it.']);
		}
	};
	const keys = bind('Form', {
		save,
		move: key => setFocus((focus + stepOf(key, 1) + fields.length) % fields.length),
		newLine: isMultiline && (() => change(insert(drafts[focus] as Draft, '\n'))),
		editor: onEditor,
		back: leave,
	});

	const inner = innerWidth(width);
	const rows = fields.map((name, index) => {
		const [label, placeholder] = name === 'question' && initial.kind === 'cloze' ? ['Text', ''] : wording[name];
		const draft = drafts[index] as Draft;
		if (index !== focus)
			return <Lines key={name} lines={[[muted(label.padEnd(10)), onOneLine(draftText(draft))]]} width={inner} />;
		const field = {draft, placeholder, isMultiline, width: inner, onChange: change};
		return <TextField key={name} label={[bold(label.padEnd(10), 'accent')]} {...field} />;
	});
	return (
		<Screen title={[bold(title)]} keys={keys} remark={remark} isTyping>
			<Centred width={width} height={fields.length + 2}>
				<Panel title={deckName} width={width}>
					{rows}
				</Panel>
			</Centred>
		</Screen>
	);
}
