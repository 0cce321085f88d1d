import type {ReactNode} from 'react';
import {printable} from '../../support/text.js';
import {characters, fitting, type Line, muted, widthOf} from '../layout/line.js';
import {type Draft, draftText} from '../line-editing.js';
import {CaretLine} from './caret-line.js';

export type FieldProps = {
	label: Line;
	draft: Draft;
	width: number;
	placeholder?: string;
	shortcuts?: readonly string[];
	onChange(draft: Draft): void;
};

export const onOneLine = (text: string): string => text.replaceAll(/[\n\t]/g, ' ');

/** One line of input that scrolls sideways. */
export function TextField({placeholder = '', ...field}: FieldProps): ReactNode {
	const {label, draft, width} = field;
	const room = width - widthOf(label);
	const tail = characters(printable(onOneLine(draft.before.slice(-room * 12))));
	const roomBefore = room - 1 - Math.min(draft.after.length, room >> 2);
	const visible = fitting(tail.toReversed(), roomBefore).reverse();
	const before = (visible.length < tail.length ? visible.with(0, '…') : visible).join('');
	const after = draftText(draft) === '' ? muted(placeholder) : draft.after.slice(0, room * 12);
	return <CaretLine {...field} before={before} after={after} fitPaste={onOneLine} />;
}
