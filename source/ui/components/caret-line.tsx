import {Box, type DOMElement} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import {useHost} from '../host.js';
import {type Line, textWidth, widthOf} from '../layout/line.js';
import {applyEdit, type Draft, insert} from '../line-editing.js';
import {positionOf} from '../terminal/position.js';
import {Lines} from './lines.js';

type Props = {
	label: Line;
	/** What is seen on either side of the caret. */
	before: string;
	after: Line[number];
	width: number;
	draft: Draft;
	/** Turns a paste, with plain line breaks and no other control codes than tabs, into what the field takes. */
	fitPaste(text: string): string;
	/** For keys that only this kind of field has. */
	editBy?(key: string): Draft | undefined;
	/** Letters that are not text now, and go to the screen. */
	shortcuts?: readonly string[];
	onChange(draft: Draft): void;
};

function cleanPaste(text: string): string {
	return text
		.replace(/[\r\n]+$/, '')
		.replaceAll(/\r\n?/g, '\n')
		.replaceAll(/[^\P{Cc}\n\t]/gu, '');
}

/**
 * The line of a field that has the caret. TextInput holds the text up to the caret and takes what is typed.
 * Editing keys and the cursor are ours, because it would split an emoji and misplace the one it draws.
 */
export function CaretLine({
	label,
	before,
	after,
	width,
	draft,
	fitPaste,
	editBy,
	shortcuts,
	onChange,
}: Props): ReactNode {
	const host = useHost();
	const box = useRef<DOMElement>(null);
	const caret = widthOf(label) + textWidth(before);

	useLayoutEffect(() => {
		host.keyboard.field = {
			shortcuts,
			paste: text => onChange(insert(draft, fitPaste(cleanPaste(text)))),
			edit(key) {
				const edited = editBy?.(key) ?? applyEdit(draft, key);
				if (edited) onChange(edited);
				return !!edited;
			},
		};
		host.locateCaret = () => {
			const {x, y} = positionOf(box.current);
			return {x: x + caret, y};
		};
		return () => {
			host.keyboard.field = undefined;
			host.locateCaret = undefined;
		};
	});

	return (
		<Box ref={box} height={1} width={width} flexShrink={0}>
			<Lines lines={[label]} width={width} />
			<Box flexShrink={0}>
				{/* The key makes it start afresh, with its own caret at the end. */}
				<TextInput
					key={before}
					value={before}
					showCursor={false}
					onChange={value => onChange(insert(draft, value.slice(before.length)))}
				/>
			</Box>
			<Lines lines={[[after]]} width={width - caret} />
		</Box>
	);
}
