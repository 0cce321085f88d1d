import {talliesByCategory} from '../../../play/result.js';
import {barChart} from '../../layout/bars.js';
import {bold, fit, type Line, type Tone} from '../../layout/line.js';

export function categoryChart(marked: Parameters<typeof talliesByCategory>[0], width: number): Line[] {
	const rows = talliesByCategory(marked).map(({category, earned, possible}) => ({
		name: category,
		part: earned,
		whole: possible,
	}));
	return barChart(rows, width, true);
}

const tones: readonly Tone[] = ['accent', 'good', 'literal', 'bad'];

function confetti(row: string): Line {
	return row.split(/(?<=\S)/).map((text, index) => ({text, tone: tones[(index + row.length) % tones.length]}));
}

/** For a perfect score. */
export function celebration({width, height}: {width: number; height: number}): Line[] {
	const words = [...confetti('* + *'), bold('  Perfect score!  ', 'good'), ...confetti('* + *')];
	const above = confetti('.   *    +   .  *   .   +    *   .');
	const below = confetti('  +   .   *    .   +   *   .   + ');
	return (height > 14 ? [above, words, below] : [words]).map(line => fit(line, width, 'centre'));
}
