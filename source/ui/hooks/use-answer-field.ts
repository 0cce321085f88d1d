import {useMemo, useState} from 'react';
import {wordsOf} from '../../content/parts.js';
import {isHangul, toHangul} from '../../grading/hangul.js';
import {hasSeveralGaps, isFlipCard} from '../../model/asking.js';
import type {Card} from '../../model/card.js';
import {nextForm, typesKana, withKana} from '../../model/typing-aid.js';
import {WordCard} from '../../model/word-cards.js';
import {onOneLine} from '../components/text-field.js';
import {draftLines} from '../layout/draft-lines.js';
import {accent, type Line} from '../layout/line.js';
import {type Draft, draftOf, draftText} from '../line-editing.js';
import {useIsLow} from './use-body-size.js';
import {useMeasure} from './use-card-rows.js';

export type AnswerField = {
	card: Card;
	draft: Draft;
	/** What Enter would answer. */
	guess: string;
	rows: number;
	isKana: boolean;
	/** What to type, where the card asks for something special. */
	advice?: string;
	/** Latin letters in Hangul, for a Korean answer. */
	preview?: Line;
	change(draft: Draft): void;
	/** There when the letter before the caret has another form. */
	accent?: {run(): void; label: string};
};

const mostRows = 5;

function adviceOn(card: Card, isKana: boolean, isKorean: boolean): string | undefined {
	if (isKana) return 'type romaji, and it turns into kana';
	if (isKorean) return 'type it in Hangul or in Latin letters';
	if (card instanceof WordCard && wordsOf(card.front) === '') return 'type what you hear';
	return hasSeveralGaps(card) ? 'fill the gaps in order' : undefined;
}

/** The text of an answer, with the help that its deck's letters need. Only a long answer may have several lines. */
export function useAnswerField(card: Card, initial: string): AnswerField {
	const {textWidth} = useMeasure(card);
	const isLow = useIsLow();
	const [draft, setDraft] = useState(() => draftOf(initial));
	const isLong = useMemo(() => isFlipCard(card), [card]);
	const isKana = !isLong && typesKana(card);
	const isKorean = !isLong && isHangul(wordsOf(card.back));
	const guess = isKana ? withKana(draftText(draft), card, true) : draftText(draft);
	const letter = draft.before.slice(-1);
	const next = letter && !isKana && !isKorean ? nextForm(letter, card) : undefined;
	const {above, below} = draftLines(draft, textWidth - 2);
	return {
		card,
		draft,
		guess,
		rows: Math.min(above.length + 1 + below.length, isLow ? 2 : mostRows),
		isKana,
		advice: isLong ? undefined : adviceOn(card, isKana, isKorean),
		preview: isKorean && /[a-z]/i.test(guess) ? ['  ', accent(toHangul(guess))] : undefined,
		change({before, after}) {
			const typed = isLong ? before : onOneLine(before);
			setDraft({before: isKana ? withKana(typed, card) : typed, after});
		},
		accent: next
			? {run: () => setDraft({...draft, before: draft.before.slice(0, -1) + next}), label: `${letter} → ${next}`}
			: undefined,
	};
}
