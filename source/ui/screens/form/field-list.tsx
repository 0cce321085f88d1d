import {sumBy} from 'es-toolkit';
import type {ReactNode} from 'react';
import type {FieldName} from '../../../model/note.js';
import {clamp} from '../../../support/collections.js';
import {Lines} from '../../components/lines.js';
import {TextArea} from '../../components/text-area.js';
import {TextField} from '../../components/text-field.js';
import {draftLines} from '../../layout/draft-lines.js';
import {bold, muted} from '../../layout/line.js';
import {type Draft, draftText} from '../../line-editing.js';

export type Field = {name: FieldName; label: string; placeholder: string; draft: Draft};

const labelWidth = 10;

export function isMultiline({name}: Field): boolean {
	return ['question', 'answer', 'hint', 'note'].includes(name);
}

function linesOf(field: Field, width: number): string[] {
	if (!isMultiline(field)) return [draftText(field.draft)];
	const {after, below} = draftLines({before: '', after: draftText(field.draft)}, width - labelWidth);
	return [after, ...below];
}

/** The rows of each field. The focused one is served first, and where there are too few, the farthest from it get none. */
export function shareRows(fields: readonly Field[], focus: number, width: number, height: number): number[] {
	const wanted = fields.map(field => linesOf(field, width).length);
	const rows = fields.map(() => 0);
	const nearestFirst = [...fields.keys()].sort((one, other) => Math.abs(one - focus) - Math.abs(other - focus));
	const grow = (index: number, most: number): void => {
		rows[index] = clamp(height - sumBy(rows, Number) + (rows[index] ?? 0), 0, Math.min(most, wanted[index] ?? 1));
	};
	grow(focus, height >> 1);
	for (const index of nearestFirst.slice(1)) grow(index, 1);
	for (const index of nearestFirst) grow(index, height);
	return rows;
}

type Props = {
	fields: readonly Field[];
	rows: readonly number[];
	focus: number;
	width: number;
	onChange(draft: Draft): void;
};

export function FieldList({fields, rows, focus, width, onChange}: Props): ReactNode {
	return fields.map((field, index) => {
		const {name, label, placeholder, draft} = field;
		const height = rows[index] ?? 0;
		if (index === focus) {
			const input = {label: [bold(label.padEnd(labelWidth), 'accent')], draft, placeholder, width, onChange};
			return isMultiline(field) ? (
				<TextArea key={name} {...input} height={height} />
			) : (
				<TextField key={name} {...input} />
			);
		}
		const all = linesOf(field, width);
		const lines = all
			.slice(0, height)
			.map((line, row) => [
				muted((row === 0 ? label : '').padEnd(labelWidth)),
				line,
				muted(row === height - 1 && all.length > height ? ' …' : ''),
			]);
		return <Lines key={name} lines={lines} width={width} />;
	});
}
