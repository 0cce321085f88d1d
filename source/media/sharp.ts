import {createRequire} from 'node:module';
import {lazy} from '../support/collections.js';

export type Sharp = typeof import('sharp').default;

/** Nothing if the optional package is not installed, or can't run here. */
export const loadSharp = lazy((): Sharp | undefined => {
	try {
		const sharp: Sharp = createRequire(import.meta.url)('sharp');
		// Nothing is drawn twice at one size, so its cache would only take memory.
		sharp.cache(false);
		return sharp;
	} catch {
		return undefined;
	}
});

export const sharpAdvice =
	'cannot be drawn without the optional package sharp; install flashcards again with --include=optional';
