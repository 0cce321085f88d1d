import {kindOf} from '../../decks/file-kinds.js';
import {UserError} from '../../support/errors.js';
import {useHost} from '../host.js';
import {runEditor} from '../terminal/editor.js';

/** Opens a file in the learner's editor, and returns when they leave it. */
export function useEditor(): (path: string, line?: number) => void {
	const host = useHost();
	return (path, line = 1) => {
		if (kindOf(path) === 'workbook')
			throw new UserError('A text editor would spoil a workbook. Use your spreadsheet program.');
		host.lendTerminal(() => runEditor(path, line));
	};
}
