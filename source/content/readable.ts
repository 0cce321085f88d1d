import {formulaText} from './maths/draw.js';
import {describePicture} from './media-names.js';
import type {Dialect} from './parse.js';
import {gapLabel, type Media, mediaMarker, type PartOf, type Parts, partsOfKind, textOf, wordsOf} from './parts.js';
import {hasWikiLink} from './wiki-links.js';

type Options = {
	/** Each gap shows what it hid, in its brackets. */
	fillsGaps?: boolean;
	/** A picture is given in a few words, as in a list. */
	isBrief?: boolean;
	pathOf?(picture: PartOf<'picture'>): string | undefined;
};

/** Parts as plain text for people: maths is drawn on one line, and a picture is described. A sound is named only if it is all there is. */
export function readable(parts: Parts, options: Options = {}): string {
	const {fillsGaps, isBrief, pathOf} = options;
	const isAllSound = wordsOf(parts) === '';
	const media = (part: Media): string => {
		if (part.kind === 'picture' && isBrief)
			return `[${part.description || (part.layers ? 'masked picture' : 'picture')}]`;
		if (part.kind === 'picture') return describePicture(part, pathOf?.(part));
		return isAllSound ? mediaMarker(part) : '';
	};
	return textOf(parts, {
		gap: gap => (fillsGaps ? `[${readable(gap.parts, options)}]` : gapLabel(gap.hint)),
		maths: formula => formulaText(formula, fillsGaps),
		media,
	}).trim();
}

/** Whether people can read the text with its marks. They can't if it has maths, media, raised text or links to notes. */
export function readsAsWritten(text: string, parts: Parts, {isMarkdown}: Dialect): boolean {
	const needsDrawing = partsOfKind(parts, 'maths', 'picture', 'sound', 'speech').length > 0 || /<su[bp]>/.test(text);
	return !needsDrawing && !(isMarkdown && hasWikiLink(text));
}
