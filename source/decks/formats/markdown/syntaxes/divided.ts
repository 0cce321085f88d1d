// flashimp's cards: a `#` heading that only names the card, the question, a line of stars, and the answer.

import {type Heading, headingsIn} from '../../../../content/markdown-lines.js';
import {type Problem, warning} from '../../../problems.js';
import {type Block, type Page, underHeading} from '../page.js';

const divider = /^ {0,3}(?:\* ?){3,}$/m;

/** From a `#` heading at `index` up to the next. `inner` are the lines of the headings between them. */
type Section = {index: number; end: number; inner: number[]; cards: Block[]};

type Divided = {section: Section; dividerIndex: number; block: Block};

export function mayHoldDivided(text: string): boolean {
	return text.includes('*') && divider.test(text) && /^# /m.test(text);
}

function sectionsOf(
	headings: ReadonlyArray<Heading & {index: number}>,
	end: number,
	others: readonly Block[],
): Section[] {
	const sections: Section[] = [];
	for (const {level, index} of headings) {
		const last = sections.at(-1);
		if (level > 1) last?.inner.push(index);
		else {
			if (last) last.end = index;
			sections.push({index, end, inner: [], cards: []});
		}
	}
	let at = -1;
	for (const card of others) {
		while ((sections[at + 1]?.index ?? end) < card.line) at++;
		sections[at]?.cards.push(card);
	}
	return sections;
}

/** The answer stops at a heading that has cards of another syntax under it. */
function dividedIn(page: Page, section: Section): Divided | undefined {
	const {
		index,
		inner,
		cards: [other],
	} = section;
	const end = other ? (inner.findLast(heading => heading < other.line) ?? index) : section.end;
	const questionEnd = Math.min(inner[0] ?? end, end);
	let dividerIndex = index + 1;
	while (dividerIndex < questionEnd && !divider.test(page.line(dividerIndex))) dividerIndex = page.after(dividerIndex);
	if (dividerIndex >= questionEnd) return undefined;
	let last = end - 1;
	while (page.isBlank(last)) last--;
	const fields = [
		page.fieldBetween('question', page.offsetOf(index + 1), page.offsetOf(dividerIndex)),
		page.fieldBetween('answer', page.offsetOf(dividerIndex + 1), page.endOf(last)),
	];
	if (fields.some(field => field.start === field.end)) return undefined;
	const block = page.block(index, last, underHeading(''), {
		layout: 'foreign',
		kind: 'basic',
		fields,
		isDivided: true,
		isNamed: true,
	});
	return {section, dividerIndex, block};
}

/** `named` are the cards with gaps among the others whose heading is only their name, and no category. */
type Cards = {blocks: Block[]; remarks: Problem[]; named?: ReadonlySet<Block>};

/** Chapters have lines of stars too, so most sections must be cards, in a file that is meant for cards or has gaps. */
export function readDivided(page: Page, from: number, others: readonly Block[]): Cards {
	const {headings} = page.rules;
	if (headings === 'none' || headings === 'tagged' || !mayHoldDivided(page.text)) return {blocks: [], remarks: []};
	const sections = sectionsOf(headingsIn(page.lines, from), page.lines.length, others);
	const found = sections.flatMap(section => dividedIn(page, section) ?? []);
	// A single one with headings under it is the file's introduction.
	const divided = found.filter(({section}) => found.length > 1 || section.inner.length === 0);
	const read = new Set(divided.map(({section}) => section));
	const withGaps = sections.filter(section => !read.has(section) && section.cards[0]?.kind === 'cloze');
	const gapped = withGaps.length;
	if (
		divided.length === 0 ||
		(headings !== 'any' && gapped === 0) ||
		(divided.length + gapped) * 2 <= sections.length
	) {
		const advice = 'if this "***" divides a card, it was not read; start its sides with "Q:" and "A:"';
		return {blocks: [], remarks: divided.map(({dividerIndex}) => warning(dividerIndex + 1, advice))};
	}
	const hasText = ({index, end}: Section): boolean => page.lines.slice(index + 1, end).some(line => line.trim() !== '');
	const unread = sections.filter(section => !read.has(section) && section.cards.length === 0 && hasText(section));
	return {
		blocks: divided.map(({block}) => block),
		named: new Set(withGaps.flatMap(({cards, inner}) => (cards.length === 1 && inner.length === 0 ? cards : []))),
		remarks: unread.map(({index}) =>
			warning(index + 1, 'this makes no card; put a "***" line between its question and its answer'),
		),
	};
}

/** flashimp knows a card by its heading, so no other may have the same. */
export function newNameHeading(text: string, cardCount: number): string {
	let number = cardCount + 1;
	while (text.includes(`# Card ${number}\n`)) number++;
	return `# Card ${number}\n`;
}
