// What the text of a card is made of. Drawing, grading and search work on these, and never on the marks.

export type Part =
	| {kind: 'text'; text: string}
	| {kind: 'bold' | 'italic' | 'quote'; parts: Parts}
	| {kind: 'code'; parts: Parts; isBlock: boolean; language?: string}
	// `parts` is the TeX between the marks `opening` and `closing`.
	| {kind: 'maths'; parts: Parts; opening: string; closing: string; macros?: Readonly<Record<string, string>>}
	// `parts` is what the gap hides.
	| {kind: 'gap'; parts: Parts; hint?: string}
	// `layers` are drawn over it, such as the masks of an image occlusion card.
	| {kind: 'picture'; source: string; description?: string; layers?: readonly string[]}
	| {kind: 'sound'; source: string}
	// Without a `text`, the side itself is read.
	| {kind: 'speech'; language: string; text?: string}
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

export type Media = PartOf<'picture' | 'sound' | 'speech'>;

function isMedia(part: Part): part is Media {
	return part.kind === 'picture' || part.kind === 'sound' || part.kind === 'speech';
}

/** How it is written where there is only text: `[image: heart.png]`, `[sound: a.mp3]` or `[speak fr: merci]`. */
export function mediaMarker(part: Media): string {
	if (part.kind === 'speech') return `[speak ${part.language}${part.text ? `: ${part.text}` : ''}]`;
	return part.kind === 'sound'
		? `[sound: ${part.source}]`
		: `[image: ${[part.source, ...(part.layers ?? [])].join(' | ')}]`;
}

/** How to write the parts that have no words of their own. By default they are as in the deck. */
export type Writers = {
	gap?(gap: PartOf<'gap'>): string;
	maths?(formula: PartOf<'maths'>): string;
	media?(media: Media): string;
};

function textOfPart(part: Part, writers: Writers): string {
	const inner = (parts: Parts): string => textOf(parts, writers);
	switch (part.kind) {
		case 'text':
			return part.text;
		case 'gap':
			return writers.gap?.(part) ?? gapMark;
		case 'maths':
			return writers.maths?.(part) ?? part.opening + inner(part.parts) + part.closing;
		case 'picture':
		case 'sound':
		case 'speech':
			return (writers.media ?? mediaMarker)(part);
		case 'list':
			return part.items.map(({marker, parts}) => `${marker} ${inner(parts)}`).join('\n');
		case 'table':
			return part.rows.map(cells => cells.map(inner).join(' | ')).join('\n');
		default:
			return inner(part.parts);
	}
}

/** The text without its styling. */
export function textOf(parts: Parts, writers: Writers = {}): string {
	return parts.map(part => textOfPart(part, writers)).join('');
}

/** What a learner would type: pictures and sounds are no part of it. */
export function wordsOf(parts: Parts, writers?: Writers): string {
	return textOf(parts, {...writers, media: () => ''}).trim();
}

/** The words, or if there are none, the names of the pictures and sounds. */
export function plainTextOf(parts: Parts): string {
	return wordsOf(parts) || textOf(parts);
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

/** Like `partsOfKind`, but for those that a gap hides. */
export function shownParts<Kind extends Part['kind']>(parts: Parts, ...kinds: Kind[]): Array<PartOf<Kind>> {
	return partsOfKind<Kind | 'gap'>(parts, 'gap', ...kinds).filter(part => part.kind !== 'gap') as Array<PartOf<Kind>>;
}

/** The code or the TeX, when the text is one such part and nothing else but pictures and sounds. */
export function wholly(kind: 'code' | 'maths', parts: Parts): string | undefined {
	const [first, ...rest] = parts.filter(part => !isMedia(part) && (part.kind !== 'text' || part.text.trim() !== ''));
	return first?.kind === kind && rest.length === 0 ? textOf(first.parts) : undefined;
}

/** Whether a formula's marks ask for a line of its own. */
export function isDisplayMaths({opening}: PartOf<'maths'>): boolean {
	return /\$\$|\\\[/.test(opening);
}
