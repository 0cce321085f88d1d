import type {ReactNode} from 'react';
import {leastSize, type Size, useSize} from '../host.js';
import {wrap} from '../layout/wrap.js';
import {Lines} from './lines.js';

export function isTooSmall({columns, rows}: Size): boolean {
	return columns < leastSize.columns || rows < leastSize.rows;
}

export function TooSmall(): ReactNode {
	const {columns, rows} = useSize();
	const notice = `Window too small.\nIt needs ${leastSize.columns}x${leastSize.rows}, and is ${columns}x${rows}. Ctrl+C quits.`;
	return <Lines lines={wrap([notice], columns).slice(0, rows)} width={columns} />;
}
