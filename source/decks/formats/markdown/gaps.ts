import {gapMark} from '../../../content/parts.js';
import {maskCode, replaceOutsideCode} from '../../../content/verbatim.js';
import {clozeSides, deletionNumbers, hasDeletion, hideDeletion} from '../../cloze.js';
import {limits} from '../../limits.js';

type Sides = {question: string; answer: string; hint?: string};

/** The offsets of each outermost pair of brackets that is no link, checkbox, code or TeX. */
function findGaps(text: string): Array<[number, number]> {
	const gaps: Array<[number, number]> = [];
	let [depth, start] = [0, 0];
	for (const {0: bracket, index} of maskCode(text).matchAll(/\\(?:left\[|right\]|sqrt\[\w+\]|.)|[[\]]/g)) {
		if (bracket === '[' && depth++ === 0) start = index;
		if (bracket !== ']' || depth === 0 || --depth > 0) continue;
		const isLink =
			text[start - 1] === '!' || /^\((?:https?:|[^\s()]*[./][^\s()]*\))/.test(text.slice(index + 1, index + 300));
		if (!isLink && !/^(?:\s*|\.{3}|(?:image|sound): .*)$/.test(text.slice(start + 1, index))) gaps.push([start, index]);
	}
	return gaps;
}

function unescapeBrackets(text: string): string {
	return replaceOutsideCode(text, /\\(?=[[\]])/g, () => '');
}

/** One card for each `[gap]`, or for each number where the text has Anki's gaps. Nothing when there are too many. */
export function cardsFromGaps(text: string): Sides[] | undefined {
	if (hasDeletion(maskCode(text))) {
		const numbers = deletionNumbers(text);
		if (numbers.length > limits.gapsInText) return undefined;
		return numbers.map(number => clozeSides(hideDeletion(text, number), source => source.trim()));
	}
	const gaps = findGaps(text);
	if (gaps.length > limits.gapsInText) return undefined;
	const hidden = gaps.map(([start, end]) => unescapeBrackets(text.slice(start + 1, end)));
	const shown = [...gaps, [text.length]].map(([start], index) =>
		unescapeBrackets(text.slice((gaps[index - 1]?.[1] ?? -1) + 1, start)),
	);
	return hidden.map((answer, asked) => ({
		question: shown.map((part, index) => part + (index === asked ? gapMark : (hidden[index] ?? ''))).join(''),
		answer: answer.trim(),
	}));
}
