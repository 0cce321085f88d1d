import {homeFolder} from '../session/places.js';
import {Workspace} from '../session/workspace.js';
import {tell} from './output.js';

/** Closed when the process ends, whatever ends it. */
export function openWorkspace(saves = true): Workspace {
	const workspace = new Workspace(homeFolder(), saves);
	for (const problem of workspace.settingsProblems) tell(problem);
	process.once('exit', () => workspace.progress.close());
	return workspace;
}
