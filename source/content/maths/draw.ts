import {gapLabel, type PartOf, textOf} from '../parts.js';
import type {Box} from './box.js';
import {type Element, markColour, parseTex, withoutMarks} from './mathml.js';
import {oneLine} from './one-line.js';
import {stacked} from './stacked.js';

type Formula = PartOf<'maths'>;

/** Nothing for a formula that can't be drawn. */
export function treeOf({parts, macros}: Formula, fillsGaps: boolean): Element | undefined {
	const label = (hint?: string): string => `\\text{${gapLabel(hint).replaceAll(/[\\{}$%#&_^~]/g, ' ')}}`;
	const tex = (mark: (shown: string) => string): string =>
		textOf(parts, {gap: gap => mark(fillsGaps ? textOf(gap.parts) : label(gap.hint))});
	const marked = tex(shown => `{\\color{${markColour}}${shown}}`);
	// What a gap hides need not be a whole, and then it can't be marked.
	return parseTex(marked, macros) ?? (marked === tex(String) ? undefined : parseTex(tex(String), macros));
}

/** On one line, with its gaps between marks. Nothing if it can't be drawn. */
export function drawOnOneLine(formula: Formula, fillsGaps = false): string | undefined {
	const tree = treeOf(formula, fillsGaps);
	return tree && oneLine(tree);
}

/** On as many lines as it takes, with its gaps between marks. Nothing if it can't be drawn. */
export function drawStacked(formula: Formula, fillsGaps = false): Box | undefined {
	const tree = treeOf(formula, fillsGaps);
	return tree && stacked(tree);
}

/** As plain text on one line, or else as it is written. */
export function formulaText(formula: Formula, fillsGaps = false): string {
	const drawn = drawOnOneLine(formula, fillsGaps);
	return drawn === undefined
		? textOf([formula], {gap: gap => (fillsGaps ? textOf(gap.parts) : gapLabel(gap.hint))})
		: withoutMarks(drawn);
}

const longestSimpleFormula = 16;

/** Whether a learner can be expected to type it: short, and of letters, digits and the signs of arithmetic. */
export function isSimple(formula: Formula): boolean {
	const drawn = drawOnOneLine(formula)?.replaceAll(' ', '');
	if (drawn === undefined) return /^[\w +=^-]{1,16}$/.test(textOf(formula.parts));
	const isTypable = /^[!-~\p{Script=Greek}−×⋅·÷√≤≥≠±∞°′]*$/u.test(drawn.normalize('NFKC'));
	return isTypable && [...drawn].length <= longestSimpleFormula && !drawn.includes(';');
}
