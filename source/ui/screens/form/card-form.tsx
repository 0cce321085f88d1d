import {sumBy} from 'es-toolkit';
import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import type {DeckFile} from '../../../decks/deck-file.js';
import {kindOfNew, NeedsEditor} from '../../../decks/edit.js';
import {fieldsOf, fieldText, setField} from '../../../decks/fields.js';
import {attachPicture} from '../../../media/attach.js';
import type {Card} from '../../../model/card.js';
import {cardsOf} from '../../../model/cards-of.js';
import type {FieldName, Fields, Note} from '../../../model/note.js';
import {groupBy} from '../../../support/collections.js';
import {UserError} from '../../../support/errors.js';
import {collapseSpaces, excerpt, plural} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {CardPreview} from '../../components/card-preview.js';
import {Centred} from '../../components/centred.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {stepOf} from '../../hooks/use-cursor.js';
import {bind} from '../../keymap.js';
import {accent, bold, type Line} from '../../layout/line.js';
import {type Draft, draftOf, draftText, insert} from '../../line-editing.js';
import {type Field, FieldList, isMultiline, shareRows} from './field-list.js';
import {makeGap} from './make-gap.js';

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

/** From here on the preview stands beside the fields, and not under them. */
const leastWidthForTwoPanes = 110;
const leastPreviewHeight = 5;

/** A longer side is not previewed, as parsing it for each key would be slow. */
const longestPreviewed = 5000;

const keyOf = ({question}: Card): string => collapseSpaces(question).toLowerCase();

/** Warns of a card elsewhere in the deck that asks the same as one of these. */
function useDuplicateWarning(deck: DeckFile, own: Note, cards: readonly Card[]): Line | undefined {
	const others = useMemo(
		() =>
			groupBy(
				deck.cards.filter(({origin}) => origin.note.line !== own.line || origin.note.start !== own.start),
				keyOf,
			),
		[deck, own.line, own.start],
	);
	const [twin] = cards.flatMap(card => others.get(keyOf(card)) ?? []);
	return (
		twin && [bold('! Duplicate: ', 'bad'), `line ${twin.origin.note.line} asks this too → ${excerpt(twin.answer)}`]
	);
}

type Props = {
	title: string;
	deck: DeckFile;
	remark: Line;
	names: readonly FieldName[];
	/** A blank one, for a new card. */
	initial: Note;
	onSave(card: Fields): void;
	/** `hasTyping` says that the form holds text which is not saved. */
	onEditor(hasTyping: boolean): void;
};

/** The fields that the deck's file has room for, and the card that they make. */
export function CardForm({title, deck, remark, names, initial, onSave, onEditor}: Props): ReactNode {
	const {back, say} = useApp();
	const body = useBodySize();
	const [drafts, setDrafts] = useState<Partial<Record<FieldName, Draft>>>({});
	const [focus, setFocus] = useState(0);
	const [wasWarned, setWasWarned] = useState(false);
	const fields = names.map((name): Field => {
		const [label, placeholder] = name === 'question' && initial.kind === 'cloze' ? ['Text', ''] : wording[name];
		return {name, label, placeholder, draft: drafts[name] ?? draftOf(fieldText(initial, name))};
	});
	const focused = fields[focus] as Field;
	const written = fieldsOf(initial);
	for (const {name, draft} of fields) setField(written, name, draftText(draft));
	const isNew = initial.question === '';
	const isShort = written.question.length + written.answer.length <= longestPreviewed;
	const note: Note = {...initial, ...written, kind: isNew ? kindOfNew(written, !!deck.isMarkdown) : initial.kind};
	const cards = written.question === '' || !isShort ? [] : cardsOf(note, deck);
	const warning = useDuplicateWarning(deck, initial, cards);

	const change = (changes: typeof drafts): void => {
		setDrafts({...drafts, ...changes});
		setWasWarned(false);
		say(undefined);
	};
	const type = (draft: Draft): void => {
		change({[focused.name]: draft});
		const {before} = focused.draft;
		const added = isMultiline(focused) && draft.before.startsWith(before) ? draft.before.slice(before.length) : '';
		try {
			const picture = attachPicture(added, deck);
			if (!picture) return;
			change({[focused.name]: insert(focused.draft, picture)});
			say([bold('✓ ', 'good'), 'Copied the picture beside the deck.']);
		} catch (error) {
			if (!(error instanceof UserError)) throw error;
			say([bold('! ', 'bad'), error.message]);
		}
	};
	const save = (): void => {
		const needed = note.kind === 'cloze' ? ['question'] : ['question', 'answer'];
		const missing = names.findIndex(name => needed.includes(name) && fieldText(written, name) === '');
		if (missing !== -1) {
			setFocus(missing);
			return;
		}
		try {
			onSave(written);
		} catch (error) {
			if (!(error instanceof NeedsEditor)) throw error;
			say([bold('! ', 'bad'), accent('ctrl+o'), ` opens your editor. ${error.message}`]);
		}
	};
	const hasTyping = fields.some(({name, draft}) => draftText(draft) !== fieldText(initial, name));
	const leave = (): void => {
		if (wasWarned || !hasTyping) {
			back();
		} else {
			setWasWarned(true);
			say(['Not saved yet. ', accent('esc'), ' again discards it.']);
		}
	};
	const keys = bind('Form', {
		save,
		move: key => setFocus((focus + stepOf(key) + fields.length) % fields.length),
		newLine: isMultiline(focused) && (() => change({[focused.name]: insert(focused.draft, '\n')})),
		gap:
			focused.name === 'question' &&
			(() => change(makeGap(focused.draft, written.answer, initial, isNew && !!deck.isMarkdown))),
		editor: () => onEditor(hasTyping),
		back: leave,
	});

	const isWide = body.width >= leastWidthForTwoPanes;
	const width = Math.min(body.width, isWide ? 170 : 90);
	const formWidth = isWide ? width >> 1 : width;
	const roomForPreview = !isWide && body.height >= 20 ? leastPreviewHeight + 1 : 0;
	const rows = shareRows(fields, focus, innerWidth(formWidth), body.height - 2 - roomForPreview);
	const formHeight = sumBy(rows, Number) + 2;
	const previewHeight = isWide ? Math.max(formHeight, Math.min(body.height, 24)) : body.height - formHeight;
	return (
		<Screen title={[bold(title)]} keys={keys} remark={warning ?? remark} isTyping>
			<Centred width={width} height={isWide ? previewHeight : body.height}>
				<Box flexDirection={isWide ? 'row' : 'column'}>
					<Panel
						title={deck.name}
						corner={warning ? 'duplicate' : rows.includes(0) ? `${focus + 1} of ${rows.length}` : undefined}
						width={formWidth}
						height={isWide ? previewHeight : formHeight}
					>
						<FieldList fields={fields} rows={rows} focus={focus} width={innerWidth(formWidth)} onChange={type} />
					</Panel>
					{previewHeight >= leastPreviewHeight && (
						<CardPreview
							card={cards[0]}
							title="Preview"
							corner={cards.length > 1 ? `first of ${plural(cards.length, 'card')}` : undefined}
							width={isWide ? width - formWidth : width}
							height={previewHeight}
						/>
					)}
				</Box>
			</Centred>
		</Screen>
	);
}
