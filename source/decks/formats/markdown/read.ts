import type {CardId} from '../../../model/card-id.js';
import {resolveSettings} from '../../../model/deck-settings.js';
import {blankNote, type Note} from '../../../model/note.js';
import {memoize} from '../../../support/collections.js';
import {excerpt} from '../../../support/text.js';
import {addExtra, fillField} from '../../fields.js';
import {fieldTooLong, isOverlong, limits} from '../../limits.js';
import {emptyDeck, error, type ParsedDeck, type Problem, type ReadContext, report} from '../../parsed-deck.js';
import {unreadAdvice, unreadSyntaxOf} from '../unread.js';
import {readBlocks} from './blocks.js';
import {isBookkeepingLine, noteIdIn, schedulesIn} from './bookkeeping.js';
import {markdownEditor} from './edit.js';
import {guessNoteId} from './first-import.js';
import {readFrontMatter} from './front-matter.js';
import {importMarkIn} from './import-mark.js';
import {isLogseqPage, readLogseq} from './logseq.js';
import {type Rules, rulesFor} from './rules.js';
import {type Block, Scan} from './scan.js';
import {looseMarkerOf} from './syntax.js';
import {idAsColonCard} from './syntaxes/one-line.js';
import {setTags} from './syntaxes/tags.js';

/** Stretches the block over the lines of bookkeeping right under it, and returns them with the end of its last line. */
function takeBookkeeping(block: Block, text: string): string {
	const start = Math.max(block.start, text.lastIndexOf('\n', block.end - 1));
	const nextLine = /\n(?:\n(?=> *\[!sr))?([<>].*)/y;
	for (nextLine.lastIndex = block.end; isBookkeepingLine(nextLine.exec(text)?.[1] ?? ''); )
		block.end = nextLine.lastIndex;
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
	Object.assign(note, noteIdIn(kept));
	note.schedules = schedulesIn(kept);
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
	return note.answer === '' ? `no answer for "${excerpt(note.question)}"; write it ${place}` : note;
}

/** For a .txt file that is written with Q: and A: lines. */
export function looksLikeMarkdown(text: string): boolean {
	const sample = text.slice(0, 5000);
	if (/^Q:/m.test(sample) && /^A:/m.test(sample)) return true;
	const keys = sample.split('\n').flatMap(line => looseMarkerOf(line)?.key ?? []);
	return keys.join('').includes('QAQA');
}

function explainNoCards(text: string, rules: Rules, {vault}: ReadContext): string {
	const syntax = unreadSyntaxOf(text);
	if (syntax === 'hascard' && !vault) return unreadAdvice(syntax);
	const tag = `#${(rules.plugin.tags[0] ?? 'flashcards').replace(/^#/, '')}`;
	if (vault?.app === 'obsidian' && !rules.hasSeparators)
		return `a note without the tag ${tag}${rules.plugin.tags.length > 1 ? ", or another of the plugin's tags" : ''}`;
	if (rules.tables !== 'any' && /--:? ?\||\| ?:?-|==[^\s=]/.test(text.slice(0, 50_000))) {
		return `no sign that its tables or highlights are cards; if they are, add the tag ${tag}`;
	}
	return 'no cards found; write a card as "Q:" and "A:" lines, or as question::answer';
}

export function readMarkdown(text: string, context: ReadContext): ParsedDeck {
	const isOurs = /^ {0,3}(?:Q|C|Question): /m.test(text);
	if (!isOurs && (context.vault?.app === 'logseq' || isLogseqPage(text))) return readLogseq(text);

	const parsed: ParsedDeck = {...emptyDeck(), isMarkdown: true};
	const [lines, doubts, passedOver] = [text.split('\n'), [] as Problem[], [] as CardId[]];
	const bodyStart = readFrontMatter(lines, {...parsed, problems: doubts});
	const hasHistory = memoize((card: CardId) => {
		if (context.hasHistory?.(card)) return true;
		passedOver.push(card);
		return false;
	});
	const settings = resolveSettings(parsed.settings, context);
	const frontMatter = lines.slice(0, bodyStart).join('\n');
	parsed.importMark = importMarkIn(frontMatter);
	const rules = rulesFor(text, frontMatter, settings, {...context, hasHistory});
	// A note that was studied before the vault's rules were known goes on counting, new cards and all.
	rules.hasSeparators ||=
		text.includes('::') &&
		lines.some(line => {
			const id = idAsColonCard(line);
			return id && hasHistory(id);
		});
	const scan = new Scan(text, lines, rules, parsed, doubts);
	setTags(scan, settings.tags ?? []);
	scan.tagged.tags = undefined;
	readBlocks(scan, bodyStart);
	for (const block of scan.blocks) {
		const note = noteOf(block, text);
		if (typeof note === 'string') report(parsed, error(block.line, note));
		else parsed.notes.push(rules.isFirstImport ? {...note, id: guessNoteId(note)} : note);
	}
	// A deck that was just made has a title and nothing else.
	const isBlankDeck =
		parsed.settings.title !== undefined &&
		(bodyStart <= 3 || !context.vault) &&
		lines.slice(bodyStart).every(line => line.trim() === '');
	if (scan.blocks.length === 0 && !isBlankDeck) parsed.whyNoDeck = explainNoCards(text, rules, context);
	else for (const doubt of doubts) report(parsed, doubt);
	if (passedOver.length > 0) parsed.passedOver = passedOver;
	parsed.editor = markdownEditor({
		text,
		blocks: scan.blocks,
		lastCategory: scan.category,
		isFirstImport: rules.isFirstImport,
		plugin: rules.isTagged ? rules.plugin : undefined,
	});
	return parsed;
}
