import {execFile} from 'node:child_process';
import {findProgram} from '../../../media/programs.js';
import {type Abilities, plausible} from './probe.js';

/** Of the terminal that tmux runs in. */
export type Outer = Abilities & {passesThrough: boolean};

const facts = [
	'client_termtype',
	'client_termname',
	'client_termfeatures',
	'allow-passthrough',
	'client_cell_width',
	'client_cell_height',
];

export function askTmux(): Promise<Outer | undefined> {
	const program = findProgram('tmux');
	const target = process.env.TMUX_PANE ? ['-t', process.env.TMUX_PANE] : [];
	const args = ['display-message', '-p', ...target, facts.map(fact => `#{${fact}}`).join('\n')];
	return new Promise(resolve => {
		if (!program) return resolve(undefined);
		execFile(program, args, {timeout: 1000}, (error, output) => {
			const [type, term, features = '', passthrough = '', width, height] = output.split('\n');
			const outer = {
				name: type || term || '',
				cell: plausible({width: Number(width), height: Number(height)}),
				hasSixel: features.includes('sixel'),
				passesThrough: /^(?:on|all|1)$/.test(passthrough),
			};
			resolve(error ? undefined : outer);
		});
	});
}

/** A code that tmux hands to the outer terminal as it is. */
export function passedThrough(code: string): string {
	return `\x1bPtmux;${code.replaceAll('\x1b', '\x1b\x1b')}\x1b\\`;
}
