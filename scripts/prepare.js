// Builds after an install, and before a first `npm start`. Then, and in a global install from git, the packages that the
// build needs are not there yet.

import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

const run = command => execSync(command, {stdio: 'inherit'});

const isInstalled = existsSync('node_modules/esbuild');
if (!isInstalled) run('npm ci --global=false --ignore-scripts --include=dev --include=optional');
if (!(isInstalled && process.argv.includes('--if-missing') && existsSync('dist/types'))) run('npm run build');
