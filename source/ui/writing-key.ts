import {kindOf} from '../decks/file-kinds.js';
import type {Handler} from './keymap.js';

/** For a key that changes a deck's file. In a workbook it only says why it can't, so the footer leaves it out. */
export function writingTo(path: string, run: () => void): Handler {
	return kindOf(path) === 'workbook' ? {run, label: undefined} : run;
}
