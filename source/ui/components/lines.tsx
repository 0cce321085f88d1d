import {Box, type DOMElement, Text} from 'ink';
import {type ReactNode, type RefObject, useLayoutEffect, useRef} from 'react';
import {useHost} from '../host.js';
import {type Line, type Span, spansOf, truncate, widthOf} from '../layout/line.js';
import type {Strip} from '../terminal/painter.js';
import {positionOf} from '../terminal/position.js';
import {textPropsOf} from '../theme.js';

/** Ink only keeps the places of pictures. This tells the painter where they are. */
function PicturePlaces({box, rows}: {box: RefObject<DOMElement | null>; rows: readonly Span[][]}): null {
	const {pictureLocators} = useHost();
	useLayoutEffect(() => {
		const locate = (): Strip[] => {
			const {x, y} = positionOf(box.current);
			return rows.flatMap((spans, line) =>
				spans.flatMap(({text, picture: {drawing, row = 0} = {}}, index) =>
					drawing && !text.endsWith('…')
						? {x: x + widthOf(spans.slice(0, index)), y: y + line, drawing, row, columns: text.length}
						: [],
				),
			);
		};
		pictureLocators.add(locate);
		return () => void pictureLocators.delete(locate);
	});
	return null;
}

/** Lines that are laid out already. Each takes one row, and is cut at `width`. */
export function Lines({lines, width}: {lines: readonly Line[]; width: number}): ReactNode {
	const box = useRef<DOMElement>(null);
	const rows = lines.map(line => spansOf(truncate(line, width)));
	const pieces = rows.flatMap((spans, row) => [
		...(row > 0 ? ['\n'] : []),
		...spans.map(({text, picture: _picture, ...style}, index) =>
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
		<Box ref={box} height={lines.length} flexShrink={0}>
			<Text>{pieces}</Text>
			{rows.some(spans => spans.some(span => span.picture)) && <PicturePlaces box={box} rows={rows} />}
		</Box>
	);
}
