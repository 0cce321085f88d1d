import type {ReactNode} from 'react';
import {clamp} from '../../support/collections.js';
import {stepOf} from '../hooks/use-cursor.js';
import {draftLines, movedByLine} from '../layout/draft-lines.js';
import {characters, type Line, muted, spaces, widthOf} from '../layout/line.js';
import {draftText} from '../line-editing.js';
import {CaretLine} from './caret-line.js';
import {Lines} from './lines.js';
import type {FieldProps} from './text-field.js';

/** Input of several lines, of which up to `height` around the caret show. */
export function TextArea({label, placeholder = '', height, ...field}: FieldProps & {height: number}): ReactNode {
	const {draft, width} = field;
	const margin = [spaces(widthOf(label))];
	const room = width - widthOf(label);
	const {above, before, after, below} = draftLines(draft, room);
	const countAbove = clamp(height - 1 - Math.min(below.length, height >> 1), 0, above.length);
	const beside = (lines: string[], first: Line): Line[] =>
		lines.map((line, index) => [...(index === 0 ? first : margin), line]);
	return (
		<>
			<Lines lines={beside(above.slice(above.length - countAbove), label)} width={width} />
			<CaretLine
				{...field}
				label={countAbove === 0 ? label : margin}
				before={characters(before).join('')}
				after={draftText(draft) === '' ? muted(placeholder) : after}
				fitPaste={text => text}
				editBy={key => (key === 'up' || key === 'down' ? movedByLine(draft, stepOf(key), room) : undefined)}
			/>
			<Lines lines={beside(below.slice(0, height - 1 - countAbove), margin)} width={width} />
		</>
	);
}
