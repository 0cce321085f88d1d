import {useState} from 'react';
import {wordsOf} from '../../../content/parts.js';
import {isHangul} from '../../../grading/hangul.js';
import type {Card} from '../../../model/card.js';
import {nextForm, typesKana, withKana} from '../../../model/typing-aid.js';
import {type Draft, draftOf, draftText} from '../../line-editing.js';

export type AnswerField = {
	draft: Draft;
	/** What Enter would answer. */
	guess: string;
	isKana: boolean;
	/** Latin letters count for the answer, and are shown in Hangul too. */
	isHangul: boolean;
	change(draft: Draft): void;
	/** There when the letter before the caret has another form. */
	accent?: {run(): void; label: string};
};

/** The text of an answer, with the help that its deck's letters need. */
export function useAnswerField(card: Card, initial: string, isGraded: boolean): AnswerField {
	const [draft, setDraft] = useState(() => draftOf(initial));
	const isKana = isGraded && typesKana(card);
	const isKorean = isGraded && isHangul(wordsOf(card.back));
	const letter = draft.before.slice(-1);
	const next = letter && !isKana && !isKorean ? nextForm(letter, card) : undefined;
	return {
		draft,
		guess: isKana ? withKana(draftText(draft), card, true) : draftText(draft),
		isKana,
		isHangul: isKorean,
		change: changed => setDraft(isKana ? {...changed, before: withKana(changed.before, card)} : changed),
		accent: next
			? {run: () => setDraft({...draft, before: draft.before.slice(0, -1) + next}), label: `${letter} → ${next}`}
			: undefined,
	};
}
