import {hash} from 'node:crypto';
import type {Model} from './schema.js';

/** A note type as it is kept. `imported` has the stylesheets among the media that it uses. */
export type KeptType = {model: Model; imported: string};

export type Template = {name: string; front: string; back: string};

export type NoteType = KeptType & {
	/** Differs whenever its cards could look different. */
	key: string;
	name: string;
	isCloze: boolean;
	fields: string[];
	templates: Template[];
};

export function noteTypeOf({model, imported}: KeptType): NoteType {
	const looks = {
		name: String(model.name),
		isCloze: model.type === 1,
		fields: model.flds.map(field => String(field.name)),
		templates: model.tmpls.map(({name = '', qfmt = '', afmt = ''}) => ({name, front: qfmt, back: afmt})),
	};
	const key = `${model.id}-${hash('sha256', JSON.stringify([looks, model.css, imported])).slice(0, 8)}`;
	return {...looks, key, model, imported};
}
