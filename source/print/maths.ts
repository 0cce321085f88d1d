import {formulaText, treeOf} from '../content/maths/draw.js';
import {type Element, withoutMarks} from '../content/maths/mathml.js';
import type {PartOf} from '../content/parts.js';
import {isDisplayMaths} from '../content/parts.js';
import {type Html, html} from './html.js';

/** Only those that shape a formula. None of them can link to anything or load it. */
const keptAttribute =
	/^(?:math(?:variant|size)|displaystyle|scriptlevel|stretchy|fence|form|separator|accent(?:under)?|largeop|movablelimits|symmetric|(?:min|max)size|[lr]space|linethickness|width|height|depth|voffset|columnalign|notation)$/;

function toMathml({name, attributes, children, text}: Element): Html {
	const tag = /^m(?!ath$|glyph$|action$)[a-z]+$/.test(name) ? name : 'mrow';
	const kept = Object.entries(attributes).filter(([key]) => keptAttribute.test(key));
	// A browser drops plain spaces at the ends of a text.
	const content = children.length > 0 ? children.map(toMathml) : withoutMarks(text).replaceAll(' ', '\u00a0');
	return html`<${tag}${kept.map(([key, value]) => html` ${key}="${value}"`)}>${content}</${tag}>`;
}

/** As MathML, which browsers draw by themselves. One that can't be drawn stays as it is written. */
export function formulaHtml(formula: PartOf<'maths'>, fillsGaps: boolean): Html {
	const tree = treeOf(formula, fillsGaps);
	if (!tree) return html`<code>${formulaText(formula, fillsGaps)}</code>`;
	return html`<math display="${isDisplayMaths(formula) ? 'block' : 'inline'}">${toMathml(tree)}</math>`;
}
