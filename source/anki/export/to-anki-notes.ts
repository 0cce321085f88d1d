// Our notes as Anki's: Basic, reversed or Cloze.

import type {Gapped} from '../../content/gaps.js';
import {textToHtml} from '../../content/html.js';
import {hasNumberedGap} from '../../content/numbered-gaps.js';
import {parseGapped} from '../../content/parse.js';
import {type HtmlWriters, toHtml} from '../../content/to-html.js';
import {notesOf} from '../../model/asking.js';
import type {Card} from '../../model/card.js';
import {gappedOf} from '../../model/card.js';
import {groupBy} from '../../support/collections.js';
import {compareText} from '../../support/text.js';
import {type OwnType, ownTypes} from './note-types.js';

export type AnkiNote = {type: OwnType; fields: string[]; cards: Array<{card: Card; ord: number}>};

type NameOf = (card: Card) => HtmlWriters['nameOf'];

/** The gaps of all the cards in their one text. Nothing if they are not of one text, or lie inside each other. */
function allGapsOf(cards: AnkiNote['cards']): (Gapped & {numbers: number[]}) | undefined {
	const spans: Array<{start: number; hidden: string; hint?: string; number: number}> = [];
	const texts = cards.map(({card, ord}) => {
		const {around, gaps} = gappedOf(card) ?? {around: [], gaps: []};
		return gaps.reduce((text, gap, index) => {
			spans.push({...gap, start: text.length, number: ord + 1});
			return text + gap.hidden + around[index + 1];
		}, around[0] ?? '\0');
	});
	const [text = ''] = texts;
	spans.sort((one, other) => one.start - other.start);
	const endOf = (index: number): number => (spans[index]?.start ?? 0) + (spans[index]?.hidden.length ?? 0);
	if (
		spans.length === 0 ||
		texts.some(other => other !== text) ||
		spans.some(({start}, index) => start < endOf(index - 1))
	)
		return undefined;
	const around = [...spans, {start: text.length}].map(({start}, index) => text.slice(endOf(index - 1), start));
	return {around, gaps: spans, numbers: spans.map(({number}) => number)};
}

function clozeField(cards: AnkiNote['cards'], nameOf: NameOf): string | undefined {
	const {card} = cards[0] as AnkiNote['cards'][number];
	const gapped = allGapsOf(cards);
	const {question} = card.origin.note;
	if (!gapped)
		return typeof card.origin.face === 'number' && hasNumberedGap(question) ? textToHtml(question, true) : undefined;
	// These would end the gap, or start its hint.
	const inGap = (html: string): string =>
		html
			.replaceAll('::', ':&#58;')
			.replaceAll(/\}(?=\}|$)/g, '&#125;')
			.replace(/:$/, '&#58;');
	const gap: HtmlWriters['gap'] = (hidden, hint) =>
		`{{c${gapped.numbers.shift()}::${inGap(hidden)}${hint ? `::${inGap(textToHtml(hint))}` : ''}}}`;
	return toHtml(parseGapped(gapped, card.file), {nameOf: nameOf(card), gap});
}

function notesOfFamily(family: readonly Card[], nameOf: NameOf): AnkiNote[] {
	const first = family.find(card => !card.isReversed) ?? (family[0] as Card);
	const html = (card: Card, text = ''): string => text && toHtml(card.partsOf(text), {nameOf: nameOf(card)});
	const rest = (card: Card): string[] => {
		const notes = [...(card.also.length > 0 ? [{name: 'Also', text: card.also.join(', ')}] : []), ...notesOf(card)];
		const lines = notes.map(({name, text}) => (name === 'Note' ? '' : `${textToHtml(name)}: `) + html(card, text));
		return [html(card, card.isReversed ? '' : card.origin.note.hint), lines.join('<br>')];
	};
	const sides = (card: Card): string[] => [html(card, card.question), html(card, card.answer), ...rest(card)];

	const numbered = family.map((card, index) => ({
		card,
		ord: typeof card.origin.face === 'number' ? card.origin.face - 1 : index,
	}));
	const text =
		first.question.includes('[...]') && numbered.every(({ord}) => ord >= 0 && ord < 500)
			? clozeField(numbered, nameOf)
			: undefined;
	if (text) return [{type: ownTypes.cloze, fields: [text, ...rest(first)], cards: numbered}];
	const other = family.length === 2 ? family.find(card => card !== first && card.id === first.reversedId) : undefined;
	if (other)
		return [{type: ownTypes.reversed, fields: sides(first), cards: [first, other].map((card, ord) => ({card, ord}))}];
	return family.map(card => ({type: ownTypes.basic, fields: sides(card), cards: [{card, ord: 0}]}));
}

/** They come in the order of their ids, in which the log is quickest to read. */
export function* toAnkiNotes(cards: readonly Card[], nameOf: NameOf): Generator<AnkiNote> {
	const families = [...groupBy(cards, card => card.family).values()];
	families.sort(([one], [other]) => compareText((one as Card).id, (other as Card).id));
	for (const family of families) yield* notesOfFamily(family, nameOf);
}
