// The note types of our export. Anki refuses to update notes whose type has changed, so these must stay as they are.

import type {NoteType} from '../collection.js';

/** By this, a template is known for ours in any collection. */
export const ownMark = 'class="flashcards-note"';

const hint = '{{#Hint}}<div>{{hint:Hint}}</div>{{/Hint}}';
const notes = `{{#Note}}<div ${ownMark}>{{Note}}</div>{{/Note}}`;
const forward = {name: 'Card 1', front: `{{Front}}${hint}`, back: `{{FrontSide}}<hr id=answer>{{Back}}${notes}`};
const reverse = {name: 'Card 2', front: '{{Back}}', back: `{{FrontSide}}<hr id=answer>{{Front}}${notes}`};
const fields = ['Front', 'Back', 'Hint', 'Note'];

export const ownTypes = {
	basic: {id: 1_700_000_000_101, name: 'Basic (flashcards)', isCloze: false, fields, templates: [forward]},
	reversed: {
		id: 1_700_000_000_102,
		name: 'Basic and reversed (flashcards)',
		isCloze: false,
		fields,
		templates: [forward, reverse],
	},
	cloze: {
		id: 1_700_000_000_103,
		name: 'Cloze (flashcards)',
		isCloze: true,
		fields: ['Text', 'Hint', 'Note'],
		templates: [{name: 'Cloze', front: `{{cloze:Text}}${hint}`, back: `{{cloze:Text}}${notes}`}],
	},
} satisfies Record<string, NoteType & {id: number}>;

export type OwnType = (typeof ownTypes)[keyof typeof ownTypes];

export function isOwnType(noteType: NoteType | undefined): boolean {
	return !!noteType?.templates[0]?.back.includes(ownMark);
}

export const style = `.card { font-family: sans-serif; font-size: 20px; text-align: center; }
.cloze { font-weight: bold; color: royalblue; }
.flashcards-note { margin-top: 1em; font-size: 16px; opacity: 0.8; }
ul, ol, table { display: inline-block; text-align: left; }
img { max-width: 100%; background: white; }`;
