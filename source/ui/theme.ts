import type {TextProps} from 'ink';
import type {Span, Tone} from './layout/line.js';
import {hasFewSigns} from './terminal/signs.js';

/** In Windows' old console, PowerShell's blue background is the palette's magenta. */
const isOldConsole = process.platform === 'win32' && hasFewSigns;

// From the terminal's own sixteen. Magenta is the one accent that reads well on both light and dark.
// Green and yellow are faint on white, so they are for signs and bars, and never for an answer.
const colours: Record<Exclude<Tone, 'muted'>, string> = {
	accent: isOldConsole ? 'magentaBright' : 'magenta',
	good: 'green',
	middling: 'yellow',
	bad: 'red',
	literal: 'cyan',
};

export function textPropsOf({tone, bold, italic, underline}: Omit<Span, 'text'>): TextProps {
	const color = tone && tone !== 'muted' && !process.env.NO_COLOR ? colours[tone] : undefined;
	return {color, dimColor: tone === 'muted', bold, italic, underline};
}
