import {bracketGaps} from './bracket-gaps.js';
import type {Clozes} from './gaps.js';
import {hasNumberedGap, numberedGaps} from './numbered-gaps.js';
import {type GapStyle, patternGaps} from './pattern-gaps.js';
import {maskCode} from './verbatim.js';

export type GapSyntax = 'numbered' | GapStyle;

/** The gaps of a text. Unless `syntax` says which kind it has, Anki's go before brackets, and those in code come last. */
export function clozesIn(text: string, syntax?: GapSyntax): Clozes {
	if (typeof syntax === 'object') return patternGaps(text, syntax);
	if (syntax === 'numbered' || hasNumberedGap(maskCode(text))) return numberedGaps(text);
	const brackets = bracketGaps(text);
	return brackets.isSure || !hasNumberedGap(text) ? brackets : numberedGaps(text);
}
