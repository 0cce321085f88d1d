import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Line, spansOf, truncate} from '../layout/line.js';
import {textPropsOf} from '../theme.js';

/** Lines that are laid out already. Each takes one row, and is cut at `width`. */
export function Lines({lines, width}: {lines: readonly Line[]; width: number}): ReactNode {
	const pieces = lines.flatMap((line, row) => [
		...(row > 0 ? ['\n'] : []),
		...spansOf(truncate(line, width)).map(({text, ...style}, index) =>
			Object.values(style).some(Boolean) ? (
				<Text key={`${row} ${index}`} {...textPropsOf(style)}>
					{text}
				</Text>
			) : (
				text
			),
		),
	]);
	return (
		<Box height={lines.length} flexShrink={0}>
			<Text>{pieces}</Text>
		</Box>
	);
}
