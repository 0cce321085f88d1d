import {embeddedName} from '../content/media-names.js';
import {mayHoldMedia} from '../content/parse.js';
import {mediaMarker, type PartOf, partsOfKind} from '../content/parts.js';
import type {DeckFile} from '../decks/deck-file.js';
import {type Problem, warning} from '../decks/problems.js';
import {inBatches} from '../support/collections.js';
import {excerpt} from '../support/text.js';
import {faultOf, openPicture, pixelsOf} from './picture.js';
import {sharpAdvice} from './sharp.js';
import {openSound} from './sounds.js';

type File = PartOf<'picture' | 'sound'>;

/** As many as Node has threads for. */
const checkedAtOnce = 4;

/** Each picture and sound of the deck once, with the line of the first card that has it. */
function mediaIn({cards, hasMedia}: DeckFile): Array<{part: File; line: number}> {
	const found = new Map<string, {part: File; line: number}>();
	for (const card of hasMedia ? cards : []) {
		const texts = [card.note ?? '', card.hint ?? '', ...card.extras.map(({text}) => text)];
		if (!mayHoldMedia(card.question) && !mayHoldMedia(card.answer) && !texts.some(mayHoldMedia)) continue;
		const others = texts.flatMap(text => card.partsOf(text));
		for (const part of partsOfKind([...card.front, ...card.back, ...others], 'picture', 'sound')) {
			if (!found.has(mediaMarker(part))) found.set(mediaMarker(part), {part, line: card.origin.note.line});
		}
	}
	return [...found.values()];
}

async function faultIn(part: File, deck: DeckFile): Promise<string | undefined> {
	try {
		// Only decoding shows a picture that was cut short.
		if (part.kind === 'picture') await pixelsOf(await (await openPicture(part, deck)).at(8, 8));
		else await openSound(part.source, deck);
		return undefined;
	} catch (error) {
		return faultOf(error);
	}
}

/** A warning for each picture or sound that can't be shown. That sharp is missing is no fault of the deck. */
export async function checkMedia(deck: DeckFile, onProgress?: (share: number) => void): Promise<Problem[]> {
	const problems: Problem[] = [];
	const media = mediaIn(deck);
	let done = 0;
	for (const batch of inBatches(media, checkedAtOnce)) {
		onProgress?.(done / media.length);
		done += batch.length;
		const faults = await Promise.all(batch.map(({part}) => faultIn(part, deck)));
		for (const [index, {part, line}] of batch.entries()) {
			const name = part.source.startsWith('data:') ? embeddedName(part.source) : excerpt(part.source, 80);
			if (faults[index] && faults[index] !== sharpAdvice)
				problems.push(warning(line, `the ${part.kind} "${name}" ${faults[index]}`));
		}
	}
	return problems;
}
