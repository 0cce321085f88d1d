import type {Parts} from '../../content/parts.js';
import {readable} from '../../content/readable.js';
import {excerpt} from '../../support/text.js';

/** A card's text on one line, for a list. */
export function brief(parts: Parts, length = 200): string {
	return excerpt(readable(parts, {isBrief: true}).replaceAll(/\n+/g, ' ↵ '), length);
}
