// Ties the entries of an import of version 1 or 2 to their notes, when their package comes again.

import {uniqBy} from 'es-toolkit';
import type {Whereabouts} from '../../anki/import/whereabouts.js';
import {type ComparedField, changedBetween, shownBy} from '../../anki/known-cards.js';
import {type Edits, editsBySource, fieldsWith, tagsWith} from '../../anki/merge/carry.js';
import {viewAsRead} from '../../anki/merge/ours.js';
import {commonTo, mergeWords} from '../../anki/merge/words.js';
import {keepNumberedGaps, numberedGaps} from '../../content/numbered-gaps.js';
import {type Source, tidyText} from '../../decks/anki-notes/filling.js';
import type {AnkiCard, AnkiNote} from '../../decks/anki-notes/schema.js';
import {furigana} from '../../decks/anki-notes/template.js';
import type {Version} from '../../decks/anki-notes/version.js';
import {textNames, type Viewed} from '../../decks/anki-notes/view.js';
import {deckOf} from '../../decks/deck-file.js';
import {fieldText} from '../../decks/fields.js';
import {withQuestion} from '../../model/asking.js';
import type {Card} from '../../model/card.js';
import {type CardId, cardIdOf} from '../../model/card-id.js';
import type {Entry} from '../../model/note.js';
import {type OldCard, oldCardOf, oldHtmlsOf} from './old-card.js';
import {isUntied} from './untied-entries.js';

type TextName = (typeof textNames)[number];

/** A card of an old deck. `old` is what that import makes of its Anki card as it is now. */
export type Earlier = {
	source: AnkiCard;
	card: Card;
	old: OldCard;
	importVersion: number;
	/** The card that the import made, if history has not followed it to this one. */
	former?: CardId;
	/** The numbers of the note's gaps that the import made cards of. */
	importedGaps: readonly number[];
	/** Whether a text is known to be as it was imported, here and in Anki. */
	isUnchanged(name: ComparedField): {here: boolean; there: boolean};
};

function earlierOf(note: AnkiNote, version: Version, source: AnkiCard, here: Whereabouts): Earlier | undefined {
	const known = here.knownAs(note.guid, source.ord);
	// Version 1 noted no texts, only the card that it made.
	const origin = here.untied.originOf(note.guid, source);
	const forms = [2, 1].flatMap(importVersion => {
		const old = oldCardOf(version, source, importVersion);
		return old ? {old, importVersion, id: cardIdOf(old)} : [];
	});
	const byId = [known.at(-1)?.card, origin, ...forms.map(({id}) => id)].map(id => here.presentForm(id));
	const found = [
		...byId,
		...(known.length > 0 || origin ? [] : forms.map(({old}) => here.untied.onlyCardAsking(old.question))),
	].find(other => other && isUntied(other));
	const former = found ? undefined : (known.at(-1)?.card ?? origin);
	const card = found ?? (former && forms[0] && here.untied.rewordingOf(forms[0].old));
	const isFirst = card && known.length === 0 && deckOf(card).importMark?.version === 1;
	const form = forms.find(({id}) => id === card?.id) ?? forms[Number(isFirst)];
	if (!card || !form) return undefined;
	const agrees = (shown: string, name: ComparedField) => (other: {shown: string}) =>
		!changedBetween(other.shown, shown).includes(name);
	return {
		...form,
		source,
		card,
		former,
		importedGaps: note.cards.flatMap(({ord}) => (here.knownAs(note.guid, ord).length > 0 ? ord + 1 : [])),
		isUnchanged: name => ({
			here:
				known.length > 0
					? known.every(agrees(shownBy(card), name))
					: card.id === origin && (name === 'question' || name === 'answer'),
			there: known.some(agrees(shownBy(form.old), name)) || form.id === origin || here.presentForm(form.id) === card,
		}),
	};
}

/** The cards of old decks that this note made. Each card is given once, as version 1 made one of several that read alike. */
export function earlierCardsOf(note: AnkiNote, version: Version, here: Whereabouts): Earlier[] {
	if (here.untied.isEmpty) return [];
	return note.cards.flatMap(source => {
		const earlier = earlierOf(note, version, source, here);
		const card = earlier && here.untied.claim(earlier.card);
		return earlier && card ? {...earlier, card} : [];
	});
}

/** The fields that stand in a text word for word, in its order. The longest are looked for first. */
function sourcesIn(text: string, htmls: readonly string[]): Source[] {
	const forms = htmls.flatMap((html, field) =>
		[html, furigana(html, 'kanji')].map(form => ({field, text: tidyText(form)})),
	);
	let rest = text;
	const found = forms
		.sort((one, other) => other.text.length - one.text.length)
		.flatMap(source => {
			const at = source.text === '' ? -1 : rest.indexOf(source.text);
			if (at !== -1) rest = rest.slice(0, at) + '\0'.repeat(source.text.length) + rest.slice(at + source.text.length);
			return at === -1 ? [] : {source, at};
		});
	return found.sort((one, other) => one.at - other.at).map(({source}) => source);
}

function editsOf(
	{card, old, importVersion, importedGaps, isUnchanged}: Earlier,
	version: Version,
	name: TextName,
): Edits {
	const {note} = card.origin;
	const htmls = oldHtmlsOf(version, importVersion);
	const cloze = note.kind === 'cloze' ? old.cloze : undefined;
	const numbers = cloze ? [...numberedGaps(note.question).numbers, ...importedGaps] : [];
	const asWritten = cloze ? {question: keepNumberedGaps(cloze.text, numbers), answer: '', hint: cloze.hint} : {};
	const before = fieldText({...old, ...asWritten}, name);
	const text = fieldText(note, name);
	const states = (cloze && name === 'question' ? (['question', 'answer'] as const) : [name]).map(isUnchanged);
	const isAnkisUnchanged = states.every(({there}) => there);
	if (before === text || (!isAnkisUnchanged && states.every(({here}) => here))) return {changed: [], stranded: []};
	const after = isAnkisUnchanged ? text : mergeWords(commonTo(text, before), text, before);
	const gapField = htmls.findIndex(html => old.cloze && html.includes('{{c'));
	const found = sourcesIn(before, htmls);
	const showsGaps =
		gapField !== -1 && (name === 'question' || name === 'answer') && !found.some(({field}) => field === gapField);
	const {changed, stranded} = editsBySource(before, after, showsGaps ? [{field: gapField, text: before}] : found);
	// Cutting a crowded answer down was no wish to empty the other fields.
	return {changed: changed.filter(edit => edit.text !== ''), stranded};
}

/** What the learner wrote that belongs to no field. */
function withOwnTexts(entry: Entry, earlier: readonly Earlier[], version: Version): Entry {
	const strandedIn = (...names: TextName[]): string[] =>
		earlier.flatMap(one => names.flatMap(name => editsOf(one, version, name).stranded)).map(text => text.trim());
	const joined = (...texts: Array<string | undefined>): string => [...new Set(texts)].filter(Boolean).join('\n');
	const notes = earlier.map(({card}) => card.origin.note);
	const extras = notes.flatMap(note => note.extras ?? []).filter(({name}) => name !== withQuestion);
	return {
		...entry,
		category: notes[0]?.category || entry.category,
		hint: joined(entry.hint, ...strandedIn('hint')),
		note: joined(entry.note, ...strandedIn('question', 'answer', 'note')),
		also: [...new Set([entry, ...notes].flatMap(({also = []}) => also))],
		wrong: [...new Set(notes.flatMap(({wrong = []}) => wrong))],
		extras: uniqBy([...(entry.extras ?? []), ...extras], ({name, text}) => name + text),
	};
}

/** The note's entries as an import makes them now, with all that the learner did to the old ones. */
export function adoptedView(note: AnkiNote, version: Version, all: readonly Earlier[]): Viewed[] {
	const distinct = (earlier: readonly Earlier[]): Earlier[] => uniqBy(earlier, ({card}) => card.origin.note);
	const changed = distinct(all).flatMap(one => textNames.flatMap(name => editsOf(one, version, name).changed));
	const tagPairs = distinct(all).map(({card, old, isUnchanged}): [Entry, Entry] => {
		const {here, there} = isUnchanged('tags');
		const {note: entry} = card.origin;
		// A tag that is missing was removed here only if the entry had it: version 1 brought none, and Anki may have new ones.
		const wasRemoved = there && !here && deckOf(card).importMark?.version !== 1;
		return [here ? entry : {...old, tags: old.tags?.filter(tag => wasRemoved || entry.tags?.includes(tag))}, entry];
	});
	const ours = {type: version.type, fields: fieldsWith(version, changed), tags: tagsWith(version, tagPairs)};
	return viewAsRead(ours, note.cards).map(viewed => {
		const own = distinct(all.filter(({source}) => viewed.ords.includes(source.ord)));
		return {...viewed, entry: withOwnTexts(viewed.entry, own, version)};
	});
}
