import {printable} from '../../support/text.js';
import {characters, fit, type Line, type Span, spaces, textWidth, widthOf} from './line.js';

/** Breaks at spaces and line breaks, and inside a word only when it is wider than the line. */
export function wrap(text: Line, fullWidth: number): Line[] {
	const width = Math.max(2, fullWidth);
	const lines: Span[][] = [[]];
	let used = 0;
	let isAfterWrap = false;
	const breakLine = (isWrap: boolean): void => {
		lines.push([]);
		used = 0;
		isAfterWrap = isWrap;
	};
	const add = (piece: string, style: Span): void => {
		const line = lines.at(-1) as Span[];
		const last = line.at(-1);
		const isSameStyle =
			last && (['tone', 'bold', 'italic', 'underline', 'picture'] as const).every(key => last[key] === style[key]);
		if (isSameStyle) last.text += piece;
		else line.push({...style, text: piece});
		used += textWidth(piece);
	};
	for (const part of text) {
		const span = typeof part === 'string' ? {text: part} : part;
		// Chinese and Japanese have no spaces, and may break after any character.
		for (const [piece] of printable(span.text).matchAll(
			/\n| +|[\u3000-\u9fff]\p{M}*[。、，？！」]?|[^ \n\u3000-\u9fff]+/gu,
		)) {
			const pieceWidth = textWidth(piece);
			if (piece === '\n') {
				breakLine(false);
			} else if (piece.startsWith(' ')) {
				if (used > 0 || !isAfterWrap) add(piece.slice(0, width - used), span);
			} else {
				for (const unit of pieceWidth > width ? characters(piece) : [piece]) {
					if (used > 0 && used + textWidth(unit) > width) breakLine(true);
					add(unit, span);
				}
			}
		}
	}
	return lines;
}

/** Text to be wrapped, or a way to lay some out. */
export type Content = Line | ((width: number) => Line[]);

/** Text beside a label. */
export function labelled(label: Line, text: Content, width: number, labelWidth = widthOf(label)): Line[] {
	return (typeof text === 'function' ? text(width - labelWidth) : wrap(text, width - labelWidth)).map((line, index) => [
		...(index === 0 ? fit(label, labelWidth) : [spaces(labelWidth)]),
		...line,
	]);
}
