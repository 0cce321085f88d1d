// Works out once where a template shows each field, so that a card only has to be filled in.

import type {Element} from 'domhandler';
import {htmlToText} from '../../content/html/to-text.js';
import {memoize, memoizeWeakly} from '../../support/collections.js';
import type {NoteType, Template} from './note-type.js';
import {Stylesheet} from './stylesheet.js';
import {choiceOfMarks, type FieldTag, isFieldTag, type Piece, piecesOf, type Section, shownPieces} from './template.js';
import {type Sight, type TextWriter, visibleCard} from './visible.js';

/** A field where the template has it. `isAfterRule` is for what follows the line between question and answer. */
export type Placed = FieldTag & {sight: Sight; parent: Element; isAfterRule: boolean};

/** The text among the pieces is HTML on a front, and plain text on a back. */
export type Layout = {pieces: ReadonlyArray<Piece<Placed>>; sheet: Stylesheet};

// While the template is parsed as HTML, its index stands for each tag.
export const placeholder = (index: number): string => `\ue000${index}\ue001`;
export const placeholders = /\ue000(\d+)\ue001/g;

const marked = (pieces: readonly Piece[]): string =>
	pieces.map((piece, index) => (typeof piece === 'string' ? piece : placeholder(index))).join('');

const tagsIn = (text: string): string => text.match(/\{\{[^{}]*\}\}/g)?.join('') ?? '';

/** A script keeps only the tags that it uses, and what is to be spoken takes the filter that says so. */
function simplified(template: string): string {
	return template
		.replaceAll(/<script\b.*?(?:<\/script>|$)/gis, script => `<template>${tagsIn(script)}</template>`)
		.replaceAll(/\[anki:tts ([^\]]{1,200})\](.{0,5000}?)\[\/anki:tts\]/gs, (_, options: string, inner: string) =>
			tagsIn(inner).replaceAll(/\{\{(?![#^/])/g, `{{tts ${/lang=([\w-]+)/.exec(options)?.[1] ?? 'en'}:`),
		);
}

const needsNoEnd = /^(?:br|hr|img|input|source|meta|link|wbr|p|li|d[dt]|t[rdh])$/i;

function isBalanced(html: string): boolean {
	let depth = 0;
	for (const [, closing, name = ''] of html.matchAll(/<(\/?)([a-z][\w-]*)(?:[^<>]*[^<>/])?>/gi)) {
		if (!needsNoEnd.test(name)) depth += closing ? -1 : 1;
		if (depth < 0) return false;
	}
	return depth === 0;
}

/** The sections that change more than whether their own content is there: those inside a tag, or around a part of an element. */
function shapingSections(pieces: readonly Piece[]): Set<Section> {
	const shaping = new Set<Section>();
	const open: Array<{section: Section; start: number; isInTag: boolean}> = [];
	let html = '';
	for (const piece of pieces) {
		if (typeof piece === 'string') html += piece;
		if (typeof piece === 'string' || !piece.section) continue;
		const isInTag = /<[a-z][^<>]*$/i.test(html.slice(-2000));
		const opened = piece.section === '/' && open.pop();
		if (piece.section !== '/') open.push({section: piece, start: html.length, isInTag});
		if (!opened) continue;
		const content = html.slice(opened.start, opened.start + 100_000);
		if (opened.isInTag || isInTag || content.includes('<style') || !isBalanced(content)) shaping.add(opened.section);
	}
	return shaping;
}

const sheetsOf = memoizeWeakly(({model, imported}: NoteType) =>
	memoize((inTemplate: string) => new Stylesheet(`${imported}\n${model.css ?? ''}\n${inTemplate}`)),
);

function layOut(pieces: readonly Piece[], type: NoteType, classes: string, isFront: boolean): Layout {
	const html = marked(pieces);
	const sheet = sheetsOf(type)(
		Array.from(html.matchAll(/<style[^<>]*>(.*?)<\/style>/gis), ([, css]) => css).join('\n'),
	);
	const ruleAt = html.search(/<hr[^<>]* id=["']?answer/i);
	const afterRule = new Set(ruleAt === -1 ? [] : html.slice(ruleAt).match(placeholders));
	const placed = new Map<number, Placed>();
	const write: TextWriter = (text, sight, parent) => {
		const found = [...text.matchAll(placeholders)];
		for (const [mark, index] of found) {
			const piece = pieces[Number(index)] as Piece;
			if (!isFieldTag(piece)) continue;
			// Tags that are pinned to the window's edge stand beside the card. In it, they would give the answer away.
			const isAside = piece.field === 'Tags' && sheet.styleOf(parent).position === 'fixed';
			placed.set(Number(index), {...piece, sight: isAside ? 'gone' : sight, parent, isAfterRule: afterRule.has(mark)});
		}
		return sight === 'shown' ? text : found.map(([mark]) => mark).join('');
	};
	// A picture that is the same on every card is a logo or an icon.
	const visible = visibleCard(html, classes, {sheet, write, keepsPicture: source => source.includes('\ue000')});
	const texts = (isFront ? visible : htmlToText(visible)).split(placeholders);
	return {
		sheet,
		pieces: texts
			.map((text, at) => (at % 2 === 0 ? text : (placed.get(Number(text)) ?? (pieces[Number(text)] as Section))))
			.filter(piece => piece !== ''),
	};
}

/** Gives the layout for a card, by its number and by which sections it has on. */
export type Side = (number: number, isOn: (section: Section) => boolean) => Layout;

function sideOf(template: string, type: NoteType, isFront: boolean): Side {
	const pieces = piecesOf(simplified(template));
	const shaping = shapingSections(pieces);
	const isStyledByNumber = /\.card\d/.test(`${type.model.css}${type.imported}${template}`);
	const layouts = new Map<string, Layout>();
	return (number, isOn) => {
		const classes = isStyledByNumber ? `card card${number}` : 'card';
		const key = classes + Array.from(shaping, section => Number(isOn(section))).join('');
		let layout = layouts.get(key);
		if (!layout) {
			layout = layOut(
				shownPieces(pieces, section => (shaping.has(section) ? isOn(section) : undefined)),
				type,
				classes,
				isFront,
			);
			layouts.set(key, layout);
		}
		return layout;
	};
}

export const sidesOfTemplate = memoizeWeakly((type: NoteType) =>
	memoize(({front, back}: Template) => ({
		front: sideOf(front, type, true),
		back: sideOf(
			back.replace(/\{\{\s*FrontSide\s*\}\}/, () => front.replace(choiceOfMarks, '')),
			type,
			false,
		),
	})),
);
