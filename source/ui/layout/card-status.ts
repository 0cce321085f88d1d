import type {CardStatus} from '../../catalogue/card-status.js';
import {describeDay, today} from '../../support/day.js';
import {accent, muted, type Span} from './line.js';

export function statusSpan(status: CardStatus): Span {
	if (typeof status === 'number') return {text: describeDay(status, today())};
	return status === 'due' ? accent(status) : muted(status);
}
