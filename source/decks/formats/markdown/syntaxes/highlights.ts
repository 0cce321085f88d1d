// A paragraph with ==gaps==, or gaps in another style that a vault's plugin is set to.

import {clozesIn} from '../../../../content/clozes.js';
import {schedulesIn} from '../bookkeeping.js';
import type {Above, Block, Page} from '../page.js';
import {withoutDeckTag} from './tags.js';

/** The paragraph from line `first` up to `end`, if it has gaps. */
export function readHighlights(page: Page, first: number, end: number, above: Above): Block | undefined {
	if (!page.rules.hasGaps || end <= first) return undefined;
	const gapSyntax = {patterns: page.rules.plugin.gaps};
	const {start, ...filed} = withoutDeckTag(page, first, page.startOfText(first));
	const field = page.fieldBetween('question', start, page.endOfText(end - 1));
	if (clozesIn(field.lines.join(), gapSyntax).numbers.length === 0) return undefined;
	return page.block(first, end - 1, above, {layout: 'foreign', kind: 'cloze', gapSyntax, fields: [field], ...filed});
}

/** With an end marker, the plugin takes all the paragraphs up to it for one text, and writes their schedules at its end. */
export function withSharedSchedules({text, rules: {plugin}}: Page, blocks: readonly Block[]): Block[] {
	const shared = [...blocks];
	const isHighlights = (block?: Block): boolean => typeof block?.gapSyntax === 'object';
	const textAfter = (index: number): string => text.slice(blocks[index]?.start, blocks[index + 1]?.start);
	const isEnd = (part: string): boolean =>
		part.includes('<!--SR:') || part.split('\n').some(line => line.trim() === plugin.endMarker);
	for (let first = 0, last = 0; plugin.endMarker && first < blocks.length; first = ++last) {
		while (isHighlights(blocks[last]) && isHighlights(blocks[last + 1]) && !isEnd(textAfter(last))) last++;
		const schedules = isHighlights(blocks[last]) ? schedulesIn(textAfter(last)) : undefined;
		for (let index = first, taken = 0; schedules && index <= last; index++) {
			const block = blocks[index] as Block;
			const written = block.fields[0]?.lines.join() ?? '';
			shared[index] = {...block, schedules: /[\dash];;/.test(written) ? schedules : schedules.slice(taken)};
			taken += clozesIn(written, block.gapSyntax).numbers.length;
		}
	}
	return shared;
}
