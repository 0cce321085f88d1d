import type {ReactNode} from 'react';
import {type Size, useSize} from '../host.js';
import {wrap} from '../layout/wrap.js';
import {Lines} from './lines.js';

const least: Size = {columns: 40, rows: 12};

export function isTooSmall({columns, rows}: Size): boolean {
	return columns < least.columns || rows < least.rows;
}

export function TooSmall(): ReactNode {
	const {columns, rows} = useSize();
	const notice = `Window too small.\nIt needs ${least.columns}x${least.rows}, and is ${columns}x${rows}. Ctrl+C quits.`;
	return <Lines lines={wrap([notice], columns).slice(0, rows)} width={columns} />;
}
