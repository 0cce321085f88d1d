import type {Catalogue} from '../catalogue/catalogue.js';
import {FolderReview} from '../catalogue/folder-review.js';
import {type Mode, modes} from '../games/modes.js';
import type {Progress} from '../progress/progress.js';
import {tellUnread} from './deck-files.js';

/** The review that a command asks for, if it is of a folder or of a deck in parts. Those need not be read to begin. */
export function reviewAskedFor(
	path: string,
	mode: Mode,
	catalogue: Catalogue,
	progress: Progress,
): FolderReview | undefined {
	const isOneFile = catalogue.path !== catalogue.folder && catalogue.size === 1;
	if (modes[mode].picks !== 'due' || isOneFile) return undefined;
	tellUnread(path, catalogue);
	return new FolderReview(catalogue, progress);
}
