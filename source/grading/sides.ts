// A card brings its sides as parts. Only what a program hands to the library may be plain strings.

import {parse} from '../content/parse.js';
import type {Parts} from '../content/parts.js';
import type {Gradable} from './verdict.js';

export function frontOf(card: Pick<Gradable, 'question' | 'front'>): Parts {
	return card.front ?? parse(card.question);
}

export function backOf(card: Pick<Gradable, 'answer' | 'back'>): Parts {
	return card.back ?? parse(card.answer);
}
