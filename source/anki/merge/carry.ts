// Carries what the learner has changed in an entry to the fields that it shows.

import {withText} from '../../content/html/edit.js';
import {type Source, tidyText} from '../../decks/anki-notes/filling.js';
import {labelOf} from '../../decks/anki-notes/names.js';
import type {Version} from '../../decks/anki-notes/version.js';
import {textNames, type Viewed} from '../../decks/anki-notes/view.js';
import {extraNamesOf, extraText, fieldText} from '../../decks/fields.js';
import {withQuestion} from '../../model/asking.js';
import type {Entry} from '../../model/note.js';
import {groupBy} from '../../support/collections.js';
import {asAnkiTag, type Hunk, hunksBetween, keepingBoth, mergeTags, mergeWords, withHunks} from './words.js';

type Span = {source: Source; start: number; end: number};

/** Where each source stands in the text. One that is not found word for word can only be all of it. */
function spansIn(text: string, sources: readonly Source[]): Span[] {
	const spans: Span[] = [];
	for (const source of sources) {
		const from = spans.at(-1)?.end ?? 0;
		// A field's name may stand before it, and hold its text.
		const labelled = text.indexOf(`: ${source.text}\n`, from);
		const start = labelled === -1 ? text.indexOf(source.text, from) : labelled + 2;
		if (start !== -1) spans.push({source, start, end: start + source.text.length});
	}
	const [only] = sources;
	return spans.length === 0 && only && sources.length === 1
		? [{source: {...only, text}, start: 0, end: text.length}]
		: spans;
}

/** `stranded` has the new text of each change that touches no source, as in the template's own words. */
export type Edits = {changed: Array<{source: Source; text: string}>; stranded: string[]};

/** What each source of a text has become. */
export function editsBySource(before: string, after: string, sources: readonly Source[]): Edits {
	const spans = spansIn(before, sources);
	const hunks = new Map<Span, Hunk[]>(spans.map(span => [span, []]));
	const stranded: string[] = [];
	for (const {start, end, text} of hunksBetween(before, after)) {
		const touched = spans.filter(span =>
			start === end ? span.start <= start && start <= span.end : start < span.end && span.start < end,
		);
		if (touched.length === 0) stranded.push(text);
		for (const [index, span] of touched.entries())
			hunks
				.get(span)
				?.push({start: Math.max(start, span.start), end: Math.min(end, span.end), text: index === 0 ? text : ''});
	}
	const changed = [...hunks].flatMap(([{source, start, end}, own]) =>
		own.length > 0 ? {source, text: withHunks(before, own, start, end).trim()} : [],
	);
	return {changed, stranded};
}

/** Gives a text of ours as Anki would give it back, with its maths and pictures in Anki's form. */
export type AsInAnki = (text: string) => string;

const marksIn = (text: string): number => text.match(/[*_$![`]/g)?.length ?? 0;

function editsIn({entry: shown, sources}: Viewed, entry: Entry, version: Version, asInAnki: AsInAnki): Edits[] {
	const edits = (before: string, after: string, own: readonly Source[]): Edits => {
		const read = marksIn(after) > marksIn(before) ? asInAnki : String;
		return editsBySource(
			read(before),
			read(after),
			own.map(source => ({...source, text: read(source.text)})),
		);
	};
	const extras = extraNamesOf([shown, entry])
		.filter(name => name !== withQuestion)
		.map(name => {
			const field = version.type.fields.findIndex(other => labelOf(other) === name);
			const text = extraText(shown, name);
			return edits(
				text,
				extraText(entry, name),
				field === -1 || (text === '' && tidyText(version.fields[field] ?? '') !== '') ? [] : [{field, text}],
			);
		});
	return [...textNames.map(name => edits(fieldText(shown, name), fieldText(entry, name), sources[name])), ...extras];
}

/** The fields with the new texts of their sources. What is not changed keeps its HTML. */
export function fieldsWith({type, fields}: Version, changed: Edits['changed']): string[] {
	const byField = groupBy(changed, ({source}) => source.field);
	return fields.map((html, field) => {
		const own = byField.get(field);
		if (!own) return html;
		const whole = tidyText(html);
		// A source may show less than its field has, such as no readings. What it leaves out stays.
		const texts = own.map(({source, text}) => mergeWords(source.text, text, whole, ours => ours));
		const text = texts.reduce((merged, next) => mergeWords(whole, merged, next, keepingBoth('another card')));
		return text === whole ? html : withText(html, text, type.isCloze);
	});
}

export function tagsWith({tags}: Version, pairs: ReadonlyArray<readonly [before: Entry, after: Entry]>): string[] {
	const merged = pairs.reduce((own, [before, after]) => mergeTags(before.tags ?? [], own, after.tags ?? []), [...tags]);
	return merged.map(asAnkiTag);
}

/** `pairs` are the entries as the version shows them, and as the deck has them. */
export function withEdits(
	version: Version,
	pairs: ReadonlyArray<readonly [Viewed, Entry]>,
	asInAnki: AsInAnki,
): {version: Version; isStranded: boolean} {
	const edits = pairs.flatMap(([viewed, entry]) => editsIn(viewed, entry, version, asInAnki));
	const fields = fieldsWith(
		version,
		edits.flatMap(({changed}) => changed),
	);
	const tags = tagsWith(
		version,
		pairs.map(([viewed, entry]) => [viewed.entry, entry]),
	);
	return {version: {type: version.type, fields, tags}, isStranded: edits.some(({stranded}) => stranded.length > 0)};
}

/** The entry with the changes that lead from one view of its note to another. Its category is left alone. */
export function following(before: Entry, entry: Entry, after: Entry): Entry {
	const merged = (textOf: (fields: Entry) => string): string =>
		mergeWords(textOf(before), textOf(entry), textOf(after)).trim();
	const extras = extraNamesOf([entry, after]).map(name => ({name, text: merged(fields => extraText(fields, name))}));
	const also = [
		...(entry.also ?? []).filter(text => !before.also?.includes(text)),
		...(after.also ?? []).filter(text => !before.also?.includes(text) || entry.also?.includes(text)),
	];
	return {
		...entry,
		...Object.fromEntries(textNames.map(name => [name, merged(fields => fieldText(fields, name))])),
		also: [...new Set(also)],
		tags: mergeTags(before.tags ?? [], entry.tags ?? [], after.tags ?? []),
		extras: extras.filter(({text}) => text !== ''),
	};
}
