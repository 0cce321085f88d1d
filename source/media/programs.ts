// Other programs are found by their full path, and started without a shell.

import {accessSync, constants} from 'node:fs';
import {delimiter, isAbsolute, join} from 'node:path';

function canRun(path: string): boolean {
	try {
		accessSync(path, constants.X_OK);
		return true;
	} catch {
		return false;
	}
}

/** The current folder is never searched, as it may be a stranger's deck. */
export function findProgram(name: string): string | undefined {
	const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
	return folders.map(folder => join(folder, process.platform === 'win32' ? `${name}.exe` : name)).find(canRun);
}

export type Command = {program: string; args: string[]; input?: string; env?: Record<string, string>};

/** The first whose program is installed, with that program's path. */
export function firstInstalled(commands: readonly Command[]): Command | undefined {
	for (const command of commands) {
		const program = findProgram(command.program);
		if (program) return {...command, program};
	}
	return undefined;
}
