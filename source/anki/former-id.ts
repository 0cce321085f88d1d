import {asFirstRead} from '../content/html.js';
import {type CardId, cardIdOf} from '../model/card-id.js';
import type {AnkiCard, NoteType} from './collection.js';
import {renderCard} from './render-card.js';

/** The id that the first release gave the card, if it read the card in another way. */
export function formerIdOf(card: AnkiCard, noteType: NoteType | undefined, deck: string): CardId | undefined {
	const isAffected = (html: string): boolean => /<(?:su[bp]|ol|th)\b|data:image/i.test(html);
	if (!noteType || !(isAffected(card.flds) || noteType.templates.some(({front, back}) => isAffected(front + back))))
		return undefined;
	const templates = noteType.templates.map(({name, front, back}) => ({
		name,
		front: asFirstRead(front),
		back: asFirstRead(back),
	}));
	const former = renderCard({...card, flds: asFirstRead(card.flds)}, {...noteType, templates}, deck);
	return 'reason' in former ? undefined : cardIdOf(former);
}
