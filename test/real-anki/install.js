// Makes the virtual environment that holds Anki's engine, unless it has the pinned versions already.

import {execFileSync} from 'node:child_process';
import {copyFileSync, existsSync, readFileSync} from 'node:fs';
import {projectFile} from '../support/command.js';

const isWindows = process.platform === 'win32';
const [wanted, installed] = ['test/real-anki/requirements.txt', '.anki-venv/requirements.txt'].map(projectFile);

export const python = projectFile(isWindows ? '.anki-venv/Scripts/python.exe' : '.anki-venv/bin/python');

export default function install() {
	if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return;
	execFileSync(isWindows ? 'python' : 'python3', ['-m', 'venv', projectFile('.anki-venv')], {stdio: 'inherit'});
	execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--requirement', wanted], {stdio: 'inherit'});
	copyFileSync(wanted, installed);
}
