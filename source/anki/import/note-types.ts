import {sumBy} from 'es-toolkit';
import {type NoteType, noteTypeOf} from '../../decks/anki-notes/note-type.js';
import type {Model} from '../../decks/anki-notes/schema.js';
import type {AnkiPackage, MediaEntry} from '../package/package.js';

const longestStylesheet = 1_000_000;
const mostStylesheets = 20;

const importsIn = (text: string): string[] =>
	Array.from(
		text.matchAll(/(?:@import\s*(?:url\()?|<link\b[^<>]{0,200}href=)["']?([^"'()<>;]{1,200}\.css)/g),
		([, name = '']) => name.normalize(),
	);

export function sourceTextOf({css = '', tmpls}: Model): string {
	return [css, ...tmpls.flatMap(({qfmt, afmt}) => [qfmt, afmt])].join('\n');
}

/** By their ids, each with the stylesheets that it takes from the package's media. */
export async function readNoteTypes(
	models: readonly Model[],
	source: AnkiPackage,
	listed: ReadonlyMap<string, MediaEntry>,
): Promise<Map<number, NoteType>> {
	const types = new Map<number, NoteType>();
	for (const model of models) {
		const names = new Set(importsIn(sourceTextOf(model)));
		const sheets: string[] = [];
		for (const name of names) {
			const file = listed.get(name);
			const room = longestStylesheet - sumBy(sheets, sheet => sheet.length);
			const css = file && sheets.length < mostStylesheets && (await source.text(file.entry, room));
			if (!css) continue;
			sheets.push(css);
			for (const inner of importsIn(css)) names.add(inner);
		}
		types.set(model.id, noteTypeOf({model, imported: sheets.join('\n')}));
	}
	return types;
}
