import {hash} from 'node:crypto';
import type {NoteType} from './note-type.js';
import {fieldSeparator} from './schema.js';

/** What an Anki note says at one time. Its fields are HTML. */
export type Version = {type: NoteType; fields: readonly string[]; tags: readonly string[]};

/** As Anki's table has it. */
export type VersionText = {flds: string; tags: string};

export function versionOf(type: NoteType, {flds, tags}: VersionText): Version {
	const fields = flds.split(fieldSeparator);
	return {
		type,
		fields: type.fields.map((_, index) => fields[index] ?? ''),
		tags: tags.split(/[\s\0]+/).filter(Boolean),
	};
}

export function textOfVersion({fields, tags}: Version): VersionText {
	return {flds: fields.join(fieldSeparator), tags: tags.length > 0 ? ` ${tags.join(' ')} ` : ''};
}

/** Anki sorts tags, and changes their case to that of one it has. */
function tagsKey(tags: readonly string[]): string {
	return tags
		.map(tag => tag.toLowerCase())
		.sort()
		.join(' ');
}

export function saysTheSame(one: Version, other: Version): boolean {
	if (one === other) return true;
	return (
		one.fields.join(fieldSeparator) === other.fields.join(fieldSeparator) && tagsKey(one.tags) === tagsKey(other.tags)
	);
}

/** What stands in the `<!--ID: …-->` line of a note's entries. A guid may hold any sign. */
export function entryIdOf(guid: string): string {
	return `anki-${hash('sha256', guid).slice(0, 12)}`;
}
