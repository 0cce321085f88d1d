// Builds after an install. In a global install from git, npm runs this without the packages that the build needs.

import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

const run = command => execSync(command, {stdio: 'inherit'});

if (!existsSync('node_modules/esbuild')) run('npm ci --global=false --ignore-scripts --include=dev --include=optional');
run('npm run build');
