import type {SphinxBoard} from '../../../../games/sphinx/game.js';
import {gateCount} from '../../../../games/sphinx/rules.js';
import {accent, bold, type Line, muted} from '../../../layout/line.js';

const sphinx = (eyes: string): string[] => [
	'   ▄███▄         ',
	`  █▌${eyes}▐█▄▄▄▄▄▄  `,
	'  █▙ ▾ ▟███████▖▗',
	' ▄▄██████▄▄█████▛',
];

const closedGate = ['╭───╮', '│▒▒▒│', '│▒▒▒│', '┴───┴'];
const openGate = ['╭───╮', '│   │', '│ ✓ │', '┴   ┴'];
const treasure = ['', '', ' ◆ ', '◆◆◆'];

export function drawSphinx({openGates, fate, run}: SphinxBoard, isCompact: boolean): Line[] {
	const gates = Array.from({length: gateCount}, (_, gate) => gate < openGates);
	const eyes = fate === 'strangled' ? '> <' : fate === 'treasure' ? '^ ^' : '• •';
	if (isCompact) {
		const signs = gates.map(isOpen => (isOpen ? bold(' [✓]', 'good') : muted(' [▒]')));
		return [
			[
				accent(`▐${eyes}▌`),
				'  Gates',
				...signs,
				bold(fate === 'treasure' ? ' ◆' : '', 'accent'),
				bold(run ? `  run ${run}` : ''),
			],
		];
	}
	return sphinx(eyes).map((row, y) => [
		{text: row, tone: fate === 'strangled' ? 'bad' : 'accent'},
		'  ',
		...gates.map(isOpen => (isOpen ? {text: `  ${openGate[y]}`, tone: 'good' as const} : muted(`  ${closedGate[y]}`))),
		bold(`  ${(fate === 'treasure' ? treasure[y] : '')?.padEnd(3)}`, 'accent'),
		bold(run ? `  ${y === 2 ? `run ${run}` : ''}`.padEnd(10) : ''),
	]);
}
