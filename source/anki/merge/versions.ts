// Merging the fields of an Anki note.

import {maxBy, sumBy} from 'es-toolkit';
import type {NoteType} from '../../decks/anki-notes/note-type.js';
import type {Version} from '../../decks/anki-notes/version.js';
import {commonTo, distanceBetween, mergeTags, mergeWords} from './words.js';

/** The fields as another note type has them: by their names, or by their places if they were renamed. */
function fieldsAs(type: NoteType, {type: own, fields}: Version): readonly string[] {
	if (type.key === own.key) return fields;
	return type.fields.map((name, index) => {
		const wasRenamed = !own.fields.includes(name) && !type.fields.includes(own.fields[index] ?? name);
		return fields[wasRenamed ? index : own.fields.indexOf(name)] ?? '';
	});
}

/** It has the note type of `theirs`. */
export function mergeVersions(base: Version, ours: Version, theirs: Version): Version {
	const {type} = theirs;
	const baseFields = fieldsAs(type, base);
	const ourFields = fieldsAs(type, ours);
	return {
		type,
		fields: theirs.fields.map((html, index) => mergeWords(baseFields[index] ?? '', ourFields[index] ?? '', html)),
		tags: mergeTags(base.tags, ours.tags, theirs.tags),
	};
}

/** Anki doesn't say which of our exports it has seen, so its note is taken to come from the version most like it. */
export function nearestTo(theirs: Version, candidates: readonly Version[]): Version | undefined {
	if (candidates.length < 2) return candidates[0];
	const distanceOf = (candidate: Version): number =>
		sumBy(fieldsAs(theirs.type, candidate), (html, index) => distanceBetween(html, theirs.fields[index] ?? '')) +
		mergeTags([], candidate.tags, theirs.tags).length * 2 -
		candidate.tags.length -
		theirs.tags.length;
	return maxBy(candidates, candidate => -distanceOf(candidate));
}

/** Stands in for a version that both come from. */
export function commonVersion(ours: Version, theirs: Version): Version {
	const ourFields = fieldsAs(theirs.type, ours);
	return {
		type: theirs.type,
		fields: theirs.fields.map((html, index) => commonTo(ourFields[index] ?? '', html)),
		tags: [],
	};
}
