import {Box, type DOMElement} from 'ink';
import TextInput from 'ink-text-input';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import {printable} from '../../support/text.js';
import {useHost} from '../host.js';
import {characters, fitting, type Line, muted, textWidth, widthOf} from '../layout/line.js';
import {applyEdit, type Draft, draftText, insert} from '../line-editing.js';
import {positionOf} from '../terminal/position.js';
import {Lines} from './lines.js';

type Props = {
	label: Line;
	draft: Draft;
	width: number;
	placeholder?: string;
	isMultiline?: boolean;
	onChange(draft: Draft): void;
};

/** Field text as it is drawn, on one line. */
export function onOneLine(text: string): string {
	return printable(text).replaceAll('\n', '↵');
}

function cleanPaste(text: string, isMultiline?: boolean): string {
	const lines = text.replace(/[\r\n]+$/, '').split(/\r\n?|\n/);
	return lines.map(line => line.replaceAll('\t', ' ').replaceAll(/\p{Cc}/gu, '')).join(isMultiline ? '\n' : ' ');
}

/**
 * One line of input that scrolls sideways. TextInput holds the text up to the caret and takes what is typed.
 * Editing keys and the cursor are ours, because it would split an emoji and misplace the one it draws.
 */
export function TextField({label, draft, width, placeholder = '', isMultiline, onChange}: Props): ReactNode {
	const host = useHost();
	const box = useRef<DOMElement>(null);
	const room = width - widthOf(label);
	const tail = characters(onOneLine(draft.before.slice(-room * 12)));
	const roomBefore = room - 1 - Math.min(draft.after.length, room >> 2);
	const visible = fitting(tail.toReversed(), roomBefore).reverse();
	const before = (visible.length < tail.length ? visible.with(0, '…') : visible).join('');
	const after = draftText(draft) === '' ? muted(placeholder) : onOneLine(draft.after.slice(0, room * 12));

	useLayoutEffect(() => {
		host.keyboard.field = {
			paste: text => onChange(insert(draft, cleanPaste(text, isMultiline))),
			edit(key) {
				const edited = applyEdit(draft, key);
				if (edited) onChange(edited);
				return !!edited;
			},
		};
		host.locateCaret = () => {
			const {x, y} = positionOf(box.current);
			return {x: x + widthOf(label) + textWidth(before), y};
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
			<Lines lines={[[after]]} width={room - textWidth(before)} />
		</Box>
	);
}
