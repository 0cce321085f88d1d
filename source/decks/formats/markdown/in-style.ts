// Writes a new card as those beside it are written.

import {headingsIn} from '../../../content/markdown-lines.js';
import {maskCode} from '../../../content/verbatim.js';
import {blankNote, type Fields} from '../../../model/note.js';
import {changedFields, fieldText} from '../../fields.js';
import type {PluginSettings} from '../../vault/vault.js';
import {asCell, type File} from './change-fields.js';
import type {Block} from './page.js';
import {withColonsApart} from './syntax.js';
import {newNameHeading} from './syntaxes/divided.js';

export function hasOnlySides(fields: Fields): boolean {
	return changedFields(blankNote(), {...fields, category: ''}).join() === 'question,answer';
}

/** A new row for the table that `row` is in, with the two sides in their columns and nothing in the others. */
export function rowLike(text: string, row: Block, fields: Fields): string {
	let start = row.start;
	const cells = text
		.slice(row.start, row.end)
		.split(/(?<!\\)\|/)
		.map(cell => {
			const side = row.fields.find(field => field.start >= start && field.start < start + cell.length);
			start += cell.length + 1;
			return side ? ` ${asCell(fieldText(fields, side.name))} ` : cell && ' ';
		});
	return cells.join('|');
}

/** Nothing if the plugin would read other sides in it. It splits a line at its first separator, unless that is in code. */
function inPluginSyntax(
	fields: Fields,
	{oneLine, oneLineReversed, multiLine, endMarker}: PluginSettings,
	text: string,
): string | undefined {
	const question = withColonsApart(fields.question);
	const answer = withColonsApart(fields.answer);
	const hasSeparator = (side: string): boolean => side.includes(oneLine) || side.includes(oneLineReversed);
	if (hasSeparator(maskCode(`${question}\n${answer}`))) return undefined;
	if (`${question}${answer}`.includes('\n') || hasSeparator(question) || answer.includes(oneLineReversed))
		return [question, multiLine, answer, ...(endMarker ? [endMarker] : [])].join('\n');
	const space = text.includes(` ${oneLine} `) ? ' ' : '';
	return question + space + oneLine + space + answer;
}

export function inStyleOf({level, isNamed}: Block, fields: Fields, {text, blocks, plugin}: File): string | undefined {
	if (isNamed) return `${newNameHeading(text, blocks.length)}${fields.question}\n***\n${fields.answer}`;
	if (level) return `${'#'.repeat(level)} ${fields.question}\n\n${fields.answer}`;
	return plugin && inPluginSyntax(fields, plugin, text);
}

/** For a card that is a heading's section, or is to be written like one. */
export function whyNoSection(
	fields: Fields,
	{isDivided, level = isDivided ? 1 : undefined}: Block,
): string | undefined {
	if (level === undefined) return undefined;
	const heading = headingsIn(fields.answer.split('\n')).find(heading => heading.level <= level);
	if (heading) {
		const deeper = level < 6 ? `"${'#'.repeat(level + 1)}" or ` : '';
		return `A "${'#'.repeat(heading.level)}" line would end the card. Use ${deeper}a code fence.`;
	}
	return hasOnlySides(fields) ? undefined : 'A card under a heading has only a question and an answer.';
}
