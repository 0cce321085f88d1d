// Notes of the add-on Multiple Choice for Anki, whose options and right answers only a script puts on the card.

import type {Version} from './version.js';

type Note = {version: Version; htmls: readonly string[]; textOf(html: string): string};

type Listed = {text: string; sources: Array<{field: number; text: string}>};

/** `letter` also answers the card, if just one option is right. `settings` are the fields that only the script reads. */
export type Choices = {options: Listed; answer: string; letter?: string; settings: readonly number[]};

/** Nothing for any other note. The field `Answers` has a 1 or a 0 for each of `Q_1`, `Q_2` and so on. */
export function choicesOf({version, htmls, textOf}: Note): Choices | undefined {
	const {fields, isCloze} = version.type;
	const key = fields.indexOf('Answers');
	if (isCloze || key === -1 || !fields.includes('Q_1')) return undefined;
	const ticks = textOf(htmls[key] as string).replaceAll(/\s/g, '');
	const options = [...ticks.slice(0, 26)]
		.map((tick, index) => {
			const field = fields.indexOf(`Q_${index + 1}`);
			return {field, text: textOf(htmls[field] ?? ''), isRight: tick === '1'};
		})
		.filter(({text}) => text !== '')
		.map((option, index) => ({...option, letter: String.fromCodePoint(65 + index)}));
	if (!/^[01]+$/.test(ticks) || options.length === 0) return undefined;
	const listed = (some: typeof options): string => some.map(({letter, text}) => `${letter}. ${text}`).join('\n');
	const right = options.filter(({isRight}) => isRight);
	const only = right.length === 1 ? right[0] : undefined;
	return {
		options: {text: listed(options), sources: options.map(({field, text}) => ({field, text}))},
		answer: only?.text ?? (listed(right) || 'None'),
		letter: only?.letter,
		settings: [key, fields.findIndex(name => name.startsWith('QType'))],
	};
}
