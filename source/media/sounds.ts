import {formulaText} from '../content/maths/draw.js';
import {gapMark, type PartOf, type Parts, shownParts, wordsOf} from '../content/parts.js';
import {isEnglish} from '../grading/languages/index.js';
import {english} from '../grading/languages/language.js';
import {backAndNotes, withQuestion} from '../model/asking.js';
import type {Card, CardFile} from '../model/card.js';
import type {Side} from '../model/deck-settings.js';
import {languageOf} from '../model/languages.js';
import {speechOf, WordCard} from '../model/word-cards.js';
import {type SoundType, soundTypeOf} from './file-types.js';
import {MediaFault, readMedia} from './find.js';

export type Sound = PartOf<'sound'> | Required<PartOf<'speech'>>;

const longestSpeech = 1000;

function isSpoken(card: Card, side: Side): boolean {
	// To hear a word would give its reading away.
	if (card instanceof WordCard && side === 'question') return false;
	const {speak} = card.file.settings;
	if (speak !== true) return speak === 'both' || speak === side;
	const isForeign = (which: Side): boolean => !isEnglish(languageOf(card, which) ?? english);
	return isForeign(side) || !(isForeign('question') || isForeign('answer'));
}

/** What is heard when a side shows, in order. A side that has a sound of its own is not read aloud as well. */
export function soundsOf(card: Card, side: Side): Sound[] {
	if (card.file.settings.sound === false) return [];
	const accompanying = (): Parts =>
		card.extras.flatMap(({name, text}) => (name === withQuestion ? card.partsOf(text) : []));
	const own = shownParts(
		side === 'question' ? [...card.front, ...accompanying()] : backAndNotes(card),
		'sound',
		'speech',
	);
	if (own.length === 0 && isSpoken(card, side))
		own.push({kind: 'speech', language: speechOf(card, side, '').language ?? 'en'});
	return own.flatMap((part): Sound | [] => {
		if (part.kind === 'sound') return part;
		// After a gap is filled, the whole sentence is worth hearing.
		const isSentence = side === 'question' || card.question.includes(gapMark);
		const gap = ({parts}: PartOf<'gap'>): string => (side === 'question' ? '…' : wordsOf(parts));
		const words = wordsOf(isSentence ? card.front : card.back, {
			maths: formula => formulaText(formula, side === 'answer'),
			gap,
		});
		const text = part.text ?? (/^ja/.test(part.language) ? speechOf(card, side, words).text : words);
		return text === '' ? [] : {...part, text: text.slice(0, longestSpeech)};
	});
}

/** Throws a `MediaFault`. */
export async function openSound(source: string, file: CardFile): Promise<{path: string; type: SoundType}> {
	const {bytes, path} = await readMedia(source, file);
	const type = soundTypeOf(bytes);
	if (!type || !path) throw new MediaFault('is damaged, or is no MP3, WAV, Ogg, FLAC or M4A sound');
	return {path, type};
}
