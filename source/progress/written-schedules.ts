import type {Card} from '../model/card.js';
import {parseDay, startOf} from '../support/day.js';
import {eventAt} from './log/events.js';
import type {Progress} from './progress.js';

/** Gives each card that has no schedule here the one that Obsidian's plugin or Logseq wrote beside it. */
export function adoptWrittenSchedules(progress: Progress, cards: readonly Card[]): void {
	const scheduled = cards.filter(card => card.origin.note.schedules);
	if (scheduled.length === 0) return;
	const events = progress.study(scheduled).flatMap(({card, state}) => {
		const {note, face} = card.origin;
		// The plugin keeps a place for each number up to the highest, whether or not a gap has it.
		const place = typeof face === 'number' ? face - 1 : Number(face === 'reverse');
		const written = state?.schedule ? undefined : note.schedules?.[place];
		if (!written) return [];
		// Dated at that last review and named by its content, so that every machine makes the same event, before our own.
		const at = Math.max(0, startOf(parseDay(written.due) - Math.round(written.interval)));
		return eventAt(
			{kind: 'schedule', card: card.id, ...written},
			at,
			`written-${card.id}-${written.due}-${written.interval}`,
		);
	});
	progress.add(events);
}
