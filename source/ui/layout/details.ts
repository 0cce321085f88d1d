// A card's texts beside their labels.

import {partsOfNotes} from '../../model/asking.js';
import type {Card} from '../../model/card.js';
import {clamp} from '../../support/collections.js';
import {type Draw, labelWidth} from './card-view.js';
import {type Line, muted, truncate, widthOf} from './line.js';
import {type Content, labelled} from './wrap.js';

export function detailLines(details: Record<string, Content | undefined>, width: number): Line[] {
	return Object.entries(details).flatMap(([label, text]) =>
		text ? labelled([muted(label)], text, width, labelWidth) : [],
	);
}

/** The note and the extra fields. A long name gets a wider column, up to a third of the line. */
export function noteLines(card: Card, draw: Draw, width: number): Line[] {
	const fields = partsOfNotes(card).filter(({parts}) => parts.some(({kind}) => kind !== 'speech'));
	const column = clamp(Math.max(...fields.map(({name}) => widthOf([name]) + 2)), labelWidth, Math.floor(width / 3));
	return fields.flatMap(({name, parts}) => labelled(truncate([muted(name)], column - 1), draw(parts), width, column));
}
