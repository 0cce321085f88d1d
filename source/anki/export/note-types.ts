// The note types of our export. Anki refuses to update notes whose type has changed, so these must stay as they are.

import {type NoteType, noteTypeOf, type Template} from '../../decks/anki-notes/note-type.js';
import {memoizeWeakly} from '../../support/collections.js';

/** By this, a template is known for ours in any collection. */
const ownMark = 'class="flashcards-note"';

const hint = '{{#Hint}}<div>{{hint:Hint}}</div>{{/Hint}}';
const notes = `{{#Note}}<div ${ownMark}>{{Note}}</div>{{/Note}}`;
const forward = {name: 'Card 1', front: `{{Front}}${hint}`, back: `{{FrontSide}}<hr id=answer>{{Back}}${notes}`};
const reverse = {name: 'Card 2', front: '{{Back}}', back: `{{FrontSide}}<hr id=answer>{{Front}}${notes}`};
const fields = ['Front', 'Back', 'Hint', 'Note'];

const style = `.card { font-family: sans-serif; font-size: 20px; text-align: center; }
.cloze { font-weight: bold; color: royalblue; }
.flashcards-note { margin-top: 1em; font-size: 16px; opacity: 0.8; }
ul, ol, table { display: inline-block; text-align: left; }
img { max-width: 100%; background: white; }`;

function ownType(id: number, name: string, fieldNames: readonly string[], templates: readonly Template[]): NoteType {
	const model = {
		id,
		name,
		type: Number(fieldNames.includes('Text')),
		mod: 0,
		sortf: 0,
		css: style,
		tmpls: templates.map(({name, front, back}) => ({name, qfmt: front, afmt: back})),
		flds: fieldNames.map(name => ({name})),
	};
	return noteTypeOf({model, imported: ''});
}

export const ownTypes = {
	basic: ownType(1_700_000_000_101, 'Basic (flashcards)', fields, [forward]),
	reversed: ownType(1_700_000_000_102, 'Basic and reversed (flashcards)', fields, [forward, reverse]),
	cloze: ownType(
		1_700_000_000_103,
		'Cloze (flashcards)',
		['Text', 'Hint', 'Note'],
		[{name: 'Cloze', front: `{{cloze:Text}}${hint}`, back: `{{cloze:Text}}${notes}`}],
	),
};

export const isOwnType = memoizeWeakly(({templates}: NoteType) => !!templates[0]?.back.includes(ownMark));
