import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Line, spansOf, truncate} from '../layout/line.js';
import {textPropsOf} from '../theme.js';

/** Lines that are laid out already. Each takes one row, and is cut at `width`. */
export function Lines({lines, width}: {lines: readonly Line[]; width: number}): ReactNode {
	const rows = lines.map((line, row) => (
		<Box key={row} height={1}>
			<Text wrap="truncate">
				{spansOf(truncate(line, width)).map((span, index) => (
					<Text key={index} {...textPropsOf(span)}>
						{span.text}
					</Text>
				))}
			</Text>
		</Box>
	));
	return (
		<Box flexDirection="column" flexShrink={0}>
			{rows}
		</Box>
	);
}
