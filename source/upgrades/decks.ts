import type {Profile} from '../catalogue/profile.js';
import {keepColonCards} from './colon-cards.js';
import {followFirstReadings} from './first-readings.js';

/** Call it before the decks under `path` are read. Returns what went wrong, which is tried again the next time. */
export function upgradeDecks(profile: Profile, path: string | undefined): string[] {
	const failures = keepColonCards(profile, path);
	followFirstReadings(profile, path);
	return failures;
}
