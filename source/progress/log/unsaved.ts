import type {CardId} from '../../model/card-id.js';
import {cardsIn, type Event} from './events.js';

/** Events that wait to be written. Meanwhile they count as if they were. */
export class Unsaved {
	readonly events: Event[] = [];
	readonly #byCard = new Map<CardId, Event[]>();

	add(event: Event): void {
		this.events.push(event);
		for (const card of cardsIn(event)) this.#byCard.set(card, [...(this.#byCard.get(card) ?? []), event]);
	}

	clear(): void {
		this.events.length = 0;
		this.#byCard.clear();
	}

	concerns(card: CardId): boolean {
		return this.#byCard.has(card);
	}

	/** The events of a card and of all that were ever linked with it, saved or not. `saved` gives those of the log. */
	around(card: CardId, saved: (card: CardId) => readonly Event[]): readonly Event[] {
		if (this.events.length === 0) return saved(card);
		const members = new Set([card]);
		const byId = new Map<string, Event>();
		for (const member of members) {
			for (const event of [...saved(member), ...(this.#byCard.get(member) ?? [])]) {
				byId.set(event.id, event);
				for (const linked of cardsIn(event)) members.add(linked);
			}
		}
		return [...byId.values()];
	}
}
