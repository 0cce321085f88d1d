// A paragraph with ==gaps==, or gaps in another style that a vault's plugin is set to.

import {clozesIn} from '../../../../content/clozes.js';
import {withoutBookkeeping} from '../bookkeeping.js';
import type {Scan} from '../scan.js';
import {withoutDeckTag} from './tags.js';

/** Takes the prose from line `first` up to `end`, if it has gaps. */
export function readHighlights(scan: Scan, first: number, end: number): void {
	if (!scan.rules.hasGaps || end <= first) return;
	const gapSyntax = {patterns: scan.rules.plugin.gaps};
	const {start, category} = withoutDeckTag(scan, first, scan.offsetOf(first));
	const field = scan.fieldBetween(
		'question',
		start,
		scan.offsetOf(end - 1) + withoutBookkeeping(scan.line(end - 1)).length,
	);
	if (clozesIn(field.lines.join(), gapSyntax).numbers.length === 0) return;
	scan.add(first, end - 1, {layout: 'foreign', kind: 'cloze', gapSyntax, fields: [field], category});
}
