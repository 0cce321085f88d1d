// A long answer beside what the learner wrote. What the two share is marked, and nothing is marked as wrong.

import {textPart, wordsOf} from '../../../content/parts.js';
import {sharedStems, stemsIn} from '../../../grading/key-words.js';
import {hasSeveralGaps, isFlipCard, itemsToShow} from '../../../model/asking.js';
import type {Card} from '../../../model/card.js';
import type {Draw} from '../../layout/card-view.js';
import {detailLines} from '../../layout/details.js';
import {type Line, muted, sideBySide} from '../../layout/line.js';
import {labelled} from '../../layout/wrap.js';

const longestCompared = 5000;
const leastWidthForColumns = 80;

/** `stems` are those that the learner wrote too. An item that has any gets a tick. */
function answerLines(card: Card, stems: readonly string[], draw: Draw, width: number): Line[] {
	const items = isFlipCard(card) ? itemsToShow(card) : [];
	if (items.length === 0)
		return draw(card.back, {stems})(width).filter((line, _, all) => all.length > 1 || line.length > 0);
	const own = items.map(item => (stems.length > 0 ? stemsIn(wordsOf(item)) : []));
	const isTelling = (stem: string): boolean =>
		stems.includes(stem) && own.filter(list => list.includes(stem)).length === 1;
	const marginOf = (index: number): Line => [
		...(stems.length === 0 ? [] : [own[index]?.some(isTelling) ? {text: '✓ ', tone: 'good' as const} : '  ']),
		muted(`${String(index + 1).padStart(String(items.length).length)}. `),
	];
	return items.flatMap((item, index) => labelled(marginOf(index), draw(item, {stems}), width));
}

export function ownWordsLines(card: Card, typed: string, draw: Draw, width: number): Line[] {
	const guess = typed.trim().slice(0, longestCompared);
	const stems =
		guess === '' ? [] : sharedStems(guess, wordsOf(card.back).slice(0, longestCompared), wordsOf(card.front));
	const answer = hasSeveralGaps(card) ? undefined : (room: number) => answerLines(card, stems, draw, room);
	if (guess === '' && answer && !isFlipCard(card))
		return detailLines({Answer: draw(card.back, {style: {bold: true}})}, width);
	if (guess === '') return answer?.(width) ?? [];
	const own = draw([textPart(guess)], {stems});
	if (!answer || width < leastWidthForColumns) return detailLines({Answer: answer, 'You wrote': own}, width);
	const half = (width >> 1) - 1;
	return sideBySide([[muted('Answer')], ...answer(half)], [[muted('You wrote')], ...own(half)], half + 2);
}
