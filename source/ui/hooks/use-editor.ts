import {useHost} from '../host.js';
import {runEditor} from '../terminal/editor.js';

/** Opens a file in the learner's editor, and returns when they leave it. */
export function useEditor(): (path: string, line?: number) => void {
	const host = useHost();
	return (path, line = 1) => host.lendTerminal(() => runEditor(path, line));
}
