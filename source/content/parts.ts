// What the text of a card is made of. Drawing, grading and search work on these, and never on the marks.

export type Part =
	| {kind: 'text'; text: string}
	| {kind: 'bold' | 'italic' | 'quote'; parts: Parts}
	| {kind: 'code'; parts: Parts; isBlock: boolean; language?: string}
	// `parts` is the TeX between the marks `opening` and `closing`.
	| {kind: 'maths'; parts: Parts; opening: string; closing: string}
	// `parts` is what the gap hides.
	| {kind: 'gap'; parts: Parts; hint?: string}
	| {kind: 'picture' | 'sound'; source: string; description?: string}
	| {kind: 'link'; parts: Parts; target: string}
	| {kind: 'list'; items: ReadonlyArray<{marker: string; parts: Parts}>}
	// The first row is the head.
	| {kind: 'table'; rows: ReadonlyArray<readonly Parts[]>};

export type Parts = readonly Part[];

export type PartOf<Kind> = Part & {kind: Kind};

/** What stands in a card's `question` for the hidden part. */
export const gapMark = '[...]';

/** A gap as it is asked: `[...]`, or `[city]` with a hint. */
export function gapLabel(hint?: string): string {
	return hint ? `[${hint}]` : gapMark;
}

export function textPart(text: string): Part {
	return {kind: 'text', text};
}

/** How a picture or a sound is written where there is only text, such as `[image: heart.png]`. */
export function mediaMarker(kind: 'picture' | 'sound', source: string): string {
	return `[${kind === 'picture' ? 'image' : 'sound'}: ${source}]`;
}

type GapText = (gap: PartOf<'gap'>) => string;

function textOfPart(part: Part, gapText: GapText): string {
	const inner = (parts: Parts): string => textOf(parts, gapText);
	switch (part.kind) {
		case 'text':
			return part.text;
		case 'gap':
			return gapText(part);
		case 'maths':
			return part.opening + inner(part.parts) + part.closing;
		case 'picture':
		case 'sound':
			return mediaMarker(part.kind, part.source);
		case 'list':
			return part.items.map(({marker, parts}) => `${marker} ${inner(parts)}`).join('\n');
		case 'table':
			return part.rows.map(cells => cells.map(inner).join(' | ')).join('\n');
		default:
			return inner(part.parts);
	}
}

/** The words without their styling, as a learner would type them. */
export function textOf(parts: Parts, gapText: GapText = () => gapMark): string {
	return parts.map(part => textOfPart(part, gapText)).join('');
}

function childrenOf(part: Part): Parts {
	if (part.kind === 'list') return part.items.flatMap(item => item.parts);
	if (part.kind === 'table') return part.rows.flat(2);
	return 'parts' in part ? part.parts : [];
}

/** The parts of the given kinds, however deep, in reading order. */
export function partsOfKind<Kind extends Part['kind']>(parts: Parts, ...kinds: Kind[]): Array<PartOf<Kind>> {
	return parts.flatMap(part =>
		kinds.includes(part.kind as Kind) ? [part as PartOf<Kind>] : partsOfKind(childrenOf(part), ...kinds),
	);
}

export function hasMedia(parts: Parts): boolean {
	return partsOfKind(parts, 'picture', 'sound').length > 0;
}

/** The code or the TeX, when the text is that and nothing else. */
export function wholly(kind: 'code' | 'maths', parts: Parts): string | undefined {
	const [first, ...rest] = parts.filter(part => part.kind !== 'text' || part.text.trim() !== '');
	return first?.kind === kind && rest.length === 0 ? textOf(first.parts) : undefined;
}
