import {plainText, textWidth, truncate} from './line.js';

function sharedLength(one: string, other: string): number {
	let length = 0;
	while (length < one.length && one[length] === other[length]) length++;
	return length;
}

/** A name cut to the width. If that would make it look like one of the others, the cut is in the middle, before the difference. */
export function cutApart(name: string, others: readonly string[], width: number): string {
	const cut = plainText(truncate([name], width));
	if (textWidth(name) <= width) return cut;
	const alike = others.filter(other => other !== name && other.startsWith(cut.slice(0, -1)));
	if (alike.length === 0) return cut;
	const differences = alike.map(other => sharedLength(name, other));
	const first = Math.min(...differences);
	const last = Math.max(...differences);
	const room = Math.ceil(width * 0.6);
	// From the start of the word that differs, if the last difference is then still in view.
	const starts = [first, last].map(at => name.slice(0, at).search(/[^\s/:_-]{0,40}$/));
	const start = starts.find(start => textWidth(name.slice(start, last + 1)) < room) ?? Math.max(0, last - 2);
	const tail = plainText(truncate([name.slice(start).replace(/^[\udc00-\udfff]/, '')], room));
	return plainText([...truncate([name], width - textWidth(tail)), tail]);
}
