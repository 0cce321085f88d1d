import {basename, extname} from 'node:path';
import {clozesIn} from '../../../content/clozes.js';
import {resolveSettings} from '../../../model/deck-settings.js';
import {blankNote, type Note} from '../../../model/note.js';
import {defaultCategory} from '../../../support/category.js';
import {excerpt} from '../../../support/text.js';
import {addExtra, fillField} from '../../fields.js';
import {fieldTooLong, isOverlong, limits} from '../../limits.js';
import {emptyDeck, type ParsedDeck, type ReadContext} from '../../parsed-deck.js';
import {error, type Problem, report} from '../../problems.js';
import {withOptionsRead} from '../../tables/listed-options.js';
import {readUnread, unreadAdvice, unreadSyntaxOf} from '../unread.js';
import {walk} from './blocks.js';
import {isBookkeepingLine, noteIdIn, schedulesIn} from './bookkeeping.js';
import {withChecklistRead} from './checklist.js';
import {markdownEditor} from './edit.js';
import {readFrontMatter} from './front-matter.js';
import {importMarkIn} from './import-mark.js';
import {isLogseqPage, readLogseq} from './logseq.js';
import {type Block, Page} from './page.js';
import {type Rules, rulesFor} from './rules.js';
import {looseMarkerOf} from './syntax.js';
import {mayHoldDivided, readDivided} from './syntaxes/divided.js';
import {readSections, type SectionsRead} from './syntaxes/headings.js';
import {withSharedSchedules} from './syntaxes/highlights.js';
import {readTables} from './syntaxes/table.js';
import {taggedWith} from './syntaxes/tags.js';

/** Stretches the block over the lines of bookkeeping right under it, and returns them with the end of its last line. */
function takeBookkeeping(block: Block, text: string): string {
	const start = Math.max(block.start, text.lastIndexOf('\n', block.end - 1));
	const nextLine = /\n(?:\n(?=> *\[!sr))?([<>].*)/y;
	nextLine.lastIndex = block.end;
	while (isBookkeepingLine(nextLine.exec(text)?.[1] ?? '')) block.end = nextLine.lastIndex;
	return text.slice(start, block.end);
}

/** The block's note, or why it has none. */
function noteOf(block: Block, text: string): Note | string {
	const {kind, gapSyntax, layout, fields, category} = block;
	if (fields.length > limits.fieldsInCard)
		return `this card has more than the limit of ${limits.fieldsInCard} fields; split it up`;
	const kept = takeBookkeeping(block, text);
	// Far quicker than a spread with more keys after it.
	const note: Note = Object.assign(blankNote(block), block.note, {kind, gapSyntax, category});
	if (kept.includes('<!--ID:')) Object.assign(note, noteIdIn(kept));
	note.schedules = block.schedules ?? schedulesIn(kept);
	for (const {name, label, lines} of block.note ? [] : fields) {
		const written = lines.join('\n');
		if (isOverlong(written)) return fieldTooLong;
		const earlier = note[name];
		if (label) addExtra(note, label, written);
		else fillField(note, name, earlier && typeof earlier === 'string' ? `${earlier}\n${written.trim()}` : written);
	}
	if (block.tags) note.tags = [...new Set([...(note.tags ?? []), ...block.tags])];
	if (kind === 'cloze') return note;
	if (note.question === '') return 'the question is empty; write it after "Q:"';
	const place = {'one-line': 'after the "::"', marked: 'on an "A:" line', foreign: 'in its place'}[layout];
	if (note.answer !== '') return (block.level !== undefined && withChecklistRead(note)) || withOptionsRead(note);
	return withChecklistRead(note) ?? `no answer for "${excerpt(note.question)}"; write it ${place}`;
}

/** For a .txt file that is written with Q: and A: lines. */
export function looksLikeMarkdown(text: string): boolean {
	const sample = text.slice(0, 5000);
	if (/^Q:/m.test(sample) && /^A:/m.test(sample)) return true;
	const keys = sample.split('\n').flatMap(line => looseMarkerOf(line)?.key ?? []);
	return keys.join('').includes('QAQA');
}

function explainNoCards(text: string, rules: Rules, {vault}: ReadContext): string {
	if (!vault && unreadSyntaxOf(text) === 'hascard') return unreadAdvice('hascard');
	const tag = `#${(rules.plugin.tags[0] ?? 'flashcards').replace(/^#/, '')}`;
	if (vault?.app === 'obsidian' && !rules.hasSeparators)
		return `a note without the tag ${tag}${rules.plugin.tags.length > 1 ? ", or another of the plugin's tags" : ''}`;
	if (rules.tables !== 'any' && /--:? ?\||\| ?:?-|==[^\s=]/.test(text.slice(0, 50_000))) {
		return `no sign that its tables or highlights are cards; if they are, add the tag ${tag}`;
	}
	if (rules.headings === 'likely' && mayHoldDivided(text))
		return `no sign that its "***" lines divide cards; if they do, add the tag ${tag}`;
	return 'no cards found; write a card as "Q:" and "A:" lines, or as question::answer';
}

/** The blocks of all syntaxes, in the order of the file. What else they have found goes to `parsed`. */
function readBlocks(
	page: Page,
	from: number,
	parsed: ParsedDeck,
	context: ReadContext,
): {blocks: Block[]; remarks: Problem[]; lastCategory: string} {
	const {deck} = taggedWith(resolveSettings(parsed.settings, context).tags ?? [], page.rules.plugin);
	const walked = walk(page, from, deck);
	Object.assign(parsed.settings, walked.settings);
	const inOrder = (blocks: Block[]): Block[] => blocks.sort((one, other) => one.start - other.start);
	const {headings} = resolveSettings(parsed.settings, context);
	const others = withSharedSchedules(page, walked.blocks);
	const isHascard = !headings && others.length === 0 && unreadSyntaxOf(page.text) === 'hascard';
	const byHeadings = readSections(page, from, others, isHascard ? false : headings);
	const divided = byHeadings.isGuess || byHeadings.blocks.length === 0 ? readDivided(page, from, others) : undefined;
	for (const block of divided?.named ?? []) Object.assign(block, {isNamed: true, category: ''});
	const sections: SectionsRead = divided?.blocks.length ? {blocks: divided.blocks} : byHeadings;
	// A table in an answer is part of it. Where the headings are only a guess, tables come first.
	const answers = sections.isGuess ? [] : sections.blocks;
	const free = walked.tables.filter(
		({first}) => !answers.some(({line, end}) => line <= first && page.offsetOf(first) < end),
	);
	const tables = readTables(page, free, [...others, ...answers]);
	const asked = sections.isGuess && tables.blocks.length > 0 ? [] : sections.blocks;
	const isInAnswer = ({line}: Problem): boolean =>
		asked.some(block => block.line <= line && page.offsetOf(line - 1) < block.end);
	for (const problem of [...walked.problems, ...tables.parsed.problems]) report(parsed, problem);
	const reason = divided?.blocks.length
		? 'its "***" lines were taken to divide its cards; if its headings are the questions, set "headings": true'
		: 'it has no other cards, so its headings were taken for questions';
	const guess = byHeadings.isGuess && asked[0] ? [{about: 'cards' as const, line: asked[0].line, reason}] : [];
	Object.assign(parsed, {
		table: tables.parsed.table,
		doubts: [...tables.parsed.doubts, ...guess],
		hasSections: sections.couldBeCards && tables.blocks.length === 0,
	});
	return {
		blocks: inOrder([...others, ...tables.blocks, ...asked]),
		remarks: [...walked.remarks, ...tables.remarks, ...(divided?.remarks ?? [])].filter(remark => !isInAnswer(remark)),
		lastCategory: walked.lastCategory,
	};
}

function readPage(text: string, context: ReadContext): ParsedDeck {
	const parsed: ParsedDeck = {...emptyDeck(), isMarkdown: true};
	const lines = text.split('\n');
	const aboutFrontMatter: Problem[] = [];
	const bodyStart = readFrontMatter(lines, {...parsed, problems: aboutFrontMatter});
	parsed.importMark = importMarkIn(lines.slice(0, bodyStart).join('\n'));
	const rules = rulesFor(text, parsed.importMark, resolveSettings(parsed.settings, context), context);
	const {blocks, remarks, lastCategory} = readBlocks(new Page(text, lines, rules), bodyStart, parsed, context);
	const title = basename(context.path, extname(context.path));
	for (const block of blocks) {
		const note = noteOf(block, text);
		if (typeof note === 'string') report(parsed, error(block.line, note));
		else if (rules.variant) parsed.notes.push({...note, id: rules.variant.noteIdOf(note)});
		else parsed.notes.push(block.isFiledByTag ? {...note, title} : note);
	}
	// A deck that was just made has a title and nothing else.
	const isBlankDeck =
		parsed.settings.title !== undefined &&
		(bodyStart <= 3 || !context.vault) &&
		lines.slice(bodyStart).every(line => line.trim() === '');
	if (blocks.length === 0 && !isBlankDeck) parsed.whyNoDeck = explainNoCards(text, rules, context);
	else for (const remark of [...aboutFrontMatter, ...remarks]) report(parsed, remark);
	const {isTagged, plugin} = rules;
	const hashesTags = !!rules.variant?.hashesTags;
	const ownCategory = defaultCategory(context.path, resolveSettings(parsed.settings, context).title);
	parsed.editor = markdownEditor({
		text,
		blocks,
		lastCategory,
		ownCategory,
		hashesTags,
		plugin: isTagged ? plugin : undefined,
	});
	return parsed;
}

/** Logseq's cards, and those that the rest of the page has with `Q:` and `C:`. */
function readOutline(text: string, context: ReadContext): ParsedDeck {
	const outline = readLogseq(text);
	if (!/^ {0,3}(?:Q|C|Question): /m.test(text)) return outline;
	if (outline.notes.length === 0) return readPage(text, context);
	// Rules of the same length take the place of the cards, so that the others keep their places.
	let rest = '';
	for (const {start, end} of outline.notes.filter(({end}) => end > 0))
		rest += text.slice(rest.length, start) + text.slice(Math.max(start, rest.length), end).replaceAll(/./g, '-');
	const isMarked = ({start, kind, question}: Note): boolean =>
		/^ {0,3}[QC]/.test(text.slice(start, start + 4)) && (kind !== 'cloze' || clozesIn(question).numbers.length > 0);
	const marked = readPage(rest + text.slice(rest.length), context).notes.filter(isMarked);
	return {...outline, notes: [...outline.notes, ...marked].sort((one, other) => one.start - other.start)};
}

export function readMarkdown(text: string, context: ReadContext): ParsedDeck {
	const app = context.vault?.app;
	const isImported = text.startsWith('---') && text.slice(0, 5000).includes('\nanki-deck: ');
	if (isImported || app === 'obsidian') return readPage(text, context);
	if (unreadSyntaxOf(text) === 'RemNote' && !app) return readUnread(text);
	const isLogseq = app === 'logseq' || (isLogseqPage(text) && !/(?:^|\s)#flashcards\b|<!--SR:/.test(text));
	return isLogseq ? readOutline(text, context) : readPage(text, context);
}
