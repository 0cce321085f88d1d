import {endOfLine, graphemes} from '../support/text.js';

/** The text of a field, on either side of the caret. */
export type Draft = {before: string; after: string};

export function draftOf(text = ''): Draft {
	return {before: text, after: ''};
}

export function draftText({before, after}: Draft): string {
	return before + after;
}

export function insert({before, after}: Draft, text: string): Draft {
	return {before: before + text, after};
}

/** No character or word is longer, so a long paste is never scanned whole. */
const reach = 200;

const characterBefore = ({before}: Draft): number => graphemes(before.slice(-reach)).at(-1)?.length ?? 0;
const characterAfter = ({after}: Draft): number => graphemes(after.slice(0, reach))[0]?.length ?? 0;
const wordBefore = ({before}: Draft): number => /\S*\s*$/.exec(before.slice(-reach))?.[0].length ?? 0;
const wordAfter = ({after}: Draft): number => /^\s*\S*/.exec(after)?.[0].length ?? 0;

const lineBefore = ({before}: Draft): number => before.length - before.lastIndexOf('\n') - 1;
const lineAfter = ({after}: Draft): number => endOfLine(after, 0);

/** The word that the caret is in, or else the one that it comes after. */
export function wordAround(draft: Draft): Draft & {word: string} {
	const [rest = ''] = /^[\p{L}\p{M}\p{N}]+(?:['’.,-][\p{L}\p{M}\p{N}]+)*/u.exec(draft.after.slice(0, reach)) ?? [];
	const {before, after} = moveBy(draft, rest.length);
	const [found = '', word = ''] =
		/([\p{L}\p{M}\p{N}]+(?:['’.,-][\p{L}\p{M}\p{N}]+)*)[\s.,;:?!\]]*$/u.exec(before.slice(-reach)) ?? [];
	const start = before.length - found.length;
	return {before: before.slice(0, start), word, after: before.slice(start + word.length) + after};
}

function moveBy(draft: Draft, offset: number): Draft {
	const caret = draft.before.length + offset;
	return {before: draftText(draft).slice(0, caret), after: draftText(draft).slice(caret)};
}

const eraseBack = (draft: Draft, length: number): Draft => ({...draft, before: moveBy(draft, -length).before});
const toStart = (draft: Draft): Draft => moveBy(draft, -lineBefore(draft));
const toEnd = (draft: Draft): Draft => moveBy(draft, lineAfter(draft));
const eraseForward = (draft: Draft): Draft => ({...draft, after: draft.after.slice(characterAfter(draft))});

const edits: Record<string, (draft: Draft) => Draft> = {
	left: draft => moveBy(draft, -characterBefore(draft)),
	right: draft => moveBy(draft, characterAfter(draft)),
	'word-left': draft => moveBy(draft, -wordBefore(draft)),
	'word-right': draft => moveBy(draft, wordAfter(draft)),
	home: toStart,
	'ctrl+a': toStart,
	end: toEnd,
	'ctrl+e': toEnd,
	backspace: draft => eraseBack(draft, characterBefore(draft)),
	delete: eraseForward,
	'ctrl+d': eraseForward,
	'ctrl+w': draft => eraseBack(draft, wordBefore(draft)),
	'word-delete': draft => ({...draft, after: draft.after.slice(wordAfter(draft))}),
	'ctrl+u': draft => eraseBack(draft, lineBefore(draft)),
	'ctrl+k': draft => ({...draft, after: draft.after.slice(lineAfter(draft))}),
};

/** The draft after a key, or nothing if the key doesn't edit. */
export function applyEdit(draft: Draft, key: string): Draft | undefined {
	return edits[key]?.(draft);
}
