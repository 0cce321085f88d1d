// Which field of a card's back answers it, and which make its note.

import {maxBy, uniqBy} from 'es-toolkit';
import {keepNumberedGaps, numberedGaps} from '../../content/numbered-gaps.js';
import {memoize, memoizeWeakly} from '../../support/collections.js';
import {answerLikeness, isArticleName, leastLikeness} from './field-names.js';
import type {Filling, Source} from './filling.js';
import type {Front} from './front.js';
import type {Layout, Placed} from './layout.js';
import {outlineOf, type Stretch} from './outline.js';
import {hasFilter, isFieldTag, isFilled} from './template.js';

/** A text of an entry, and the fields that it shows. */
export type Part = {text: string; sources: Source[]};

/** `reading` is how an answer with furigana is pronounced. */
export type Back = {answer?: Part; reading?: string; note: Part; sounds: string[]};

/** A field, with the marks of any code, formula or media name that the template puts it in. */
type Unit = Part & {tags: Placed[]};

const likenessOf = memoize(answerLikeness);

const isShown = (tag: Placed): boolean => tag.sight === 'shown' && !hasFilter(tag, 'hint');

const namesRemark = ({field}: Placed): boolean => /extra|note|comment|remark/i.test(field);

const hasWords = (text: string): boolean =>
	/[\p{L}\d]/u.test(text.replaceAll(/\[(?:image:|sound:|speak )[^\]]*\]/g, ''));

/** The fields that a back would show in its note, those that are named for it first. */
const noteTagsOf = memoizeWeakly(({pieces}: Layout) =>
	pieces
		.filter(isFieldTag)
		.filter(
			tag =>
				isShown(tag) && likenessOf(tag.field) > leastLikeness && !/picture|image|photo|audio|sound/i.test(tag.field),
		)
		.sort((one, other) => Number(namesRemark(other)) - Number(namesRemark(one))),
);

function unitOf({around, tags}: Stretch, filling: Filling): Unit {
	let text = around[0] ?? '';
	const sources = tags.map((tag, index) => {
		const source = filling.sourceOf(tag, 'kanji');
		if (around[0]?.startsWith('```'))
			source.text = filling.textOf(`<pre>${filling.htmlOf(tag)}</pre>`).replace(/^```\n(.*)\n```$/s, '$1');
		if (hasFilter(tag, 'cloze')) source.text = keepNumberedGaps(source.text, []);
		text += source.text + around[index + 1];
		return source;
	});
	return {text, sources, tags};
}

function scoreOf({text, tags}: Unit, front: Front, filling: Filling): number {
	const tag = tags[0] as Placed;
	const wasConcealed = front.concealed.some(({field}) => field === filling.indexOf(tag));
	return (
		likenessOf(tag.field) +
		(isShown(tag) || wasConcealed ? 0 : -4) +
		(wasConcealed ? 1.5 : 0) +
		(tag.isAfterRule ? 0.5 : 0) +
		(hasWords(text) ? 0 : -5) +
		(front.sources.some(source => source.text === text) ? -3 : 0)
	);
}

/** Several fields are told apart by their names. `spare` is an empty one, which a note that is written here goes to. */
function noteOf(units: readonly Unit[], spare: number | undefined): Part {
	const named = units.filter(({text}) => hasWords(text));
	const lines = units.map(unit =>
		named.length > 1 && named.includes(unit) ? `${unit.tags[0]?.field}: ${unit.text}` : unit.text,
	);
	const sources = units.flatMap(unit => unit.sources);
	return {
		text: lines.join('\n'),
		sources: sources.length > 0 || spare === undefined ? sources : [{field: spare, text: ''}],
	};
}

/** For a back with no field of its own: the reading of the front's characters, what the front hid, or the template's words. */
function lastResort(words: string, tags: readonly Placed[], front: Front, filling: Filling): Part | undefined {
	const asked = new Set(front.text?.split('\n'));
	const readings = tags
		.filter(tag => hasFilter(tag, 'furigana') || hasFilter(tag, 'kana'))
		.map(tag => filling.sourceOf(tag, 'kana'));
	const source = [...readings, ...front.concealed].find(({text}) => text !== '' && !asked.has(text));
	if (source) return {text: source.text, sources: [source]};
	const own = words
		.split('\n')
		.map(line => line.trim())
		.filter(line => hasWords(line) && !line.includes('\ue000') && !asked.has(line));
	return own.length > 0 ? {text: own.join('\n'), sources: []} : undefined;
}

export function backOf(layout: Layout, front: Front, filling: Filling, answerField?: string): Back {
	// A cloze is answered by its gaps, and multiple choice by its options.
	const needsAnswer = !filling.version.type.isCloze && !filling.choices;
	const onFront = new Set([...front.sources, ...front.hints].map(({field}) => field));
	const isNew = (tag: Placed): boolean =>
		filling.indexOf(tag) !== -1 && !onFront.has(filling.indexOf(tag)) && !hasFilter(tag, 'tts');
	const {tags, words, stretches} = outlineOf(layout, filling);
	const counts = (tag: Placed): boolean =>
		isNew(tag) &&
		(needsAnswer || isShown(tag)) &&
		isFilled(filling.htmlOf(tag)) &&
		(!hasFilter(tag, 'cloze') || numberedGaps(filling.htmlOf(tag)).numbers.includes(filling.number));
	const found = stretches
		.filter(stretch => stretch.tags.some(counts))
		.map(stretch => unitOf(stretch, filling))
		.filter(({text}) => text !== '');
	const shownFirst = found.toSorted((one, other) => Number(other.tags.some(isShown)) - Number(one.tags.some(isShown)));
	const units = uniqBy(shownFirst, ({sources}) => sources.map(({field}) => field).join());

	const typed = [
		...front.typed,
		...tags.filter(tag => hasFilter(tag, 'type') && !hasFilter(tag, 'cloze')).map(tag => filling.sourceOf(tag)),
	].find(({text}) => text !== '');
	const main =
		needsAnswer && !typed
			? maxBy(units, unit => (unit.tags.some(({field}) => field === answerField) ? 100 : scoreOf(unit, front, filling)))
			: undefined;
	const before = main && units[units.indexOf(main) - 1];
	const answering = [
		...(before && isArticleName(before.tags[0]?.field ?? '') ? [before] : []),
		...(main ? [main] : []),
	];
	const rest = units.filter(
		unit => !answering.includes(unit) && unit.tags.some(isShown) && unit.sources[0]?.field !== typed?.field,
	);
	const spare = noteTagsOf(layout).find(tag => isNew(tag) && !isFilled(filling.htmlOf(tag)));
	const readingTag = main?.tags.find(tag => hasFilter(tag, 'furigana'));
	const chosen = typed
		? {text: typed.text, sources: [typed]}
		: main && {text: answering.map(({text}) => text).join(' '), sources: answering.flatMap(({sources}) => sources)};
	return {
		answer: chosen ?? (needsAnswer ? lastResort(words, tags, front, filling) : undefined),
		reading: readingTag && filling.sourceOf(readingTag, 'kana').text,
		note: noteOf(rest, spare && filling.indexOf(spare)),
		sounds: tags
			.filter(tag => hasFilter(tag, 'tts'))
			.map(tag => filling.speechOf(tag))
			.filter(sound => !front.sounds.includes(sound)),
	};
}
