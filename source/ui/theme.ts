import type {TextProps} from 'ink';
import type {Span, Tone} from './layout/line.js';

// From the terminal's own sixteen. Magenta is the one accent that reads well on both light and dark.
const colours: Record<Exclude<Tone, 'muted'>, string> = {
	accent: 'magenta',
	good: 'green',
	middling: 'yellow',
	bad: 'red',
	literal: 'cyan',
};

export function textPropsOf({tone, bold, italic, underline}: Omit<Span, 'text'>): TextProps {
	const color = tone && tone !== 'muted' && !process.env.NO_COLOR ? colours[tone] : undefined;
	return {color, dimColor: tone === 'muted', bold, italic, underline};
}
