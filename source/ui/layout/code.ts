import {type CodeToken, highlight} from '../../content/highlight.js';
import {gapLabel, type PartOf, textOf} from '../../content/parts.js';
import {printable} from '../../support/text.js';
import {characters, type Line, muted, type Span, spaces, textWidth} from './line.js';
import {filledGapStyle, type Look, type Style} from './pieces.js';

const styles: Partial<Record<CodeToken['type'], Style>> = {
	keyword: {tone: 'accent'},
	string: {tone: 'good'},
	class: {tone: 'literal'},
	entity: {tone: 'literal'},
	comment: {tone: 'muted', italic: true},
};

const tabWidth = 4;

/** It is not broken at the end of a line. */
const shortWord = /(\b\w{2,12}\b(?![^ -~]))/;

/** The code is coloured with its gaps filled, as a gap alone would break its grammar. */
function spansOfCode({parts, language}: PartOf<'code'>, look: Look): Span[] {
	const texts = parts.map(part => textOf(part.kind === 'gap' ? part.parts : [part]));
	const tokens = [
		...(highlight(texts.join(''), language) ?? [{type: 'identifier', value: texts.join('')} as const]),
	].reverse();
	const take = (length: number): Span[] => {
		const spans: Span[] = [];
		for (let left = length, token = tokens.pop(); token; token = left > 0 ? tokens.pop() : undefined) {
			spans.push({...styles[token.type], text: token.value.slice(0, left)});
			if (token.value.length > left) tokens.push({...token, value: token.value.slice(left)});
			left -= token.value.length;
		}
		return spans;
	};
	return parts.flatMap((part, index) => {
		const text = texts[index] ?? '';
		const spans = take(text.length);
		return part.kind === 'gap' ? [{...filledGapStyle(look), text: look.fillsGaps ? text : gapLabel(part.hint)}] : spans;
	});
}

/** A line that is too long goes on below, after a sign and under its own indentation. */
export function drawCode(code: PartOf<'code'>, look: Look, width: number): Line[] {
	const lines: Span[][] = [[]];
	let used = 0;
	let indent = 0;
	const add = (character: string, style: Span): void => {
		if (used + textWidth(character) > width) {
			const lead = `${spaces(Math.min(indent, width >> 1))}↳ `;
			lines.push([muted(lead)]);
			used = lead.length;
		}
		const line = lines.at(-1) as Span[];
		const last = line.at(-1);
		if (last && last.tone === style.tone && last.bold === style.bold && last.italic === style.italic)
			last.text += character;
		else line.push({...style, text: character});
		if (character === ' ' && indent === used) indent++;
		used += textWidth(character);
	};
	for (const span of spansOfCode(code, look)) {
		for (const [index, text] of span.text.split('\n').entries()) {
			if (index > 0) {
				lines.push([]);
				used = 0;
				indent = 0;
			}
			for (const piece of printable(text.replaceAll('\t', spaces(tabWidth))).split(shortWord))
				for (const unit of shortWord.test(piece) ? [piece] : characters(piece)) add(unit, span);
		}
	}
	return lines;
}
