import type {Parts} from '../../content/parts.js';
import {readable} from '../../content/readable.js';
import type {Card} from '../../model/card.js';
import {hasSeveralRight, rightOptionsOf} from '../../model/options.js';
import {excerpt} from '../../support/text.js';

/** A card's text on one line, for a list. */
export function brief(parts: Parts, length = 200): string {
	return excerpt(readable(parts, {isBrief: true}).replaceAll(/\n+/g, ' ↵ '), length);
}

/** With all its right options. */
export function briefAnswer(card: Card, length?: number): string {
	if (!hasSeveralRight(card)) return brief(card.back, length);
	return rightOptionsOf(card)
		.map(option => brief(card.partsOf(option), length))
		.join(', ');
}
