// What the set-up panel offers, given the options chosen so far.

import {modeNames, modes} from '../../../games/modes.js';
import {policies} from '../../../grading/verdict.js';
import type {WordDirection} from '../../../model/word-cards.js';
import type {Facet} from '../../../play/card-filter.js';
import {type GameOptions, usualLength} from '../../../play/game-options.js';
import {lessonLength} from '../../../play/lesson.js';
import {formatCount, plural} from '../../../support/text.js';

export type Choice = {name: string; about?: string; sets: Partial<GameOptions>};

/** A row with a `facet` also takes several choices at once. */
export type SetupRow = {label: string; choices: Choice[]; facet?: Facet; showsAll?: boolean};

/** The categories and the tags of the decks, each with its number of cards. */
export type FacetCounts = Record<Facet, ReadonlyMap<string, number>>;

const policyAbout = {
	fair: 'Forgives slips, not other answers.',
	strict: 'Every letter and accent counts.',
	exact: 'Every character counts.',
};

const plainly = {reverse: false, bothWays: undefined, asks: undefined};

const wordDirections = {
	listening: {name: 'Listening', about: 'Hear the word, and type it.'},
	reading: {name: 'Word to reading', about: 'See the word, and type how it is read.'},
};

function modeChoices(options: GameOptions): Choice[] {
	return modeNames.map(mode => {
		const {title, summary, picks} = modes[mode];
		const kept = modes[options.mode].picks === 'new' ? undefined : options.limit;
		const limit = picks === 'due' ? undefined : picks === 'new' ? lessonLength : (kept ?? usualLength);
		const sets = {mode, limit, shuffle: picks !== 'due' && picks !== 'new'};
		return {name: title, about: summary, sets: mode === options.mode ? {mode} : sets};
	});
}

function facetRow(label: string, facet: Facet, counts: FacetCounts, options: GameOptions, cardCount: number): SetupRow {
	const chosen = options[facet] ?? [];
	const singles = [...counts[facet]].map(([name, count]) => ({
		name,
		about: plural(count, 'card'),
		sets: {[facet]: [name]},
	}));
	const several = {
		name: `${chosen.length}: ${chosen.join(', ')}`,
		about: plural(cardCount, 'card'),
		sets: {[facet]: chosen},
	};
	const hasChoice = facet === 'tags' || singles.length > 1;
	return {
		label,
		facet: hasChoice ? facet : undefined,
		choices: [
			{name: 'All', sets: {[facet]: undefined}},
			...(hasChoice ? singles : []),
			...(chosen.length > 1 ? [several] : []),
		],
	};
}

function lengthChoices({mode, limit}: GameOptions, cardCount: number): Choice[] {
	const {length: unit, picks} = modes[mode];
	if (typeof unit === 'object') return [{name: unit.fixed, sets: {}}];
	const lengths = [...new Set([10, usualLength, 50, limit ?? usualLength])].sort((one, other) => one - other);
	const toChoice = (limit: number): Choice => ({name: plural(limit, unit), sets: {limit}});
	if (picks === 'new') return [...new Set([5, ...lengths])].map(toChoice);
	if (unit === 'question') return lengths.map(toChoice);
	const all =
		{due: "All of today's", trouble: 'All that trouble you'}[picks as string] ?? `All ${formatCount(cardCount)}`;
	return [...lengths.filter(length => length < cardCount).map(toChoice), {name: all, sets: {limit: undefined}}];
}

/** `cardCount` is of the cards that the chosen categories and tags leave. `ways` are those in which their words can be asked. */
export function setupRows(
	options: GameOptions,
	counts: FacetCounts,
	cardCount: number,
	ways: readonly WordDirection[],
): SetupRow[] {
	const orders = [
		{name: 'Shuffled', sets: {shuffle: true}},
		{name: 'As written', sets: {shuffle: false}},
	];
	return [
		{label: 'Mode', choices: modeChoices(options), showsAll: true},
		facetRow('Category', 'categories', counts, options, cardCount),
		...(counts.tags.size > 0 ? [facetRow('Tags', 'tags', counts, options, cardCount)] : []),
		{label: 'Length', choices: lengthChoices(options, cardCount)},
		{label: 'Order', choices: modes[options.mode].isAlwaysShuffled ? [{name: 'Shuffled', sets: {}}] : orders},
		{
			label: 'Direction',
			choices: [
				{name: 'Question first', sets: plainly},
				{name: 'Answer first', sets: {...plainly, reverse: true}},
				{name: 'Both ways', sets: {...plainly, bothWays: true}},
				...ways.map(asks => ({...wordDirections[asks], sets: {...plainly, asks}})),
			],
		},
		{
			label: 'Grading',
			choices: [
				{name: "The deck's own", about: 'Fair, unless the deck says not.', sets: {grading: undefined}},
				...policies.map(grading => ({
					name: grading.replace(/^./, first => first.toUpperCase()),
					about: policyAbout[grading],
					sets: {grading},
				})),
			],
		},
	];
}

/** The choice that the options amount to. A length beyond the deck's is the last one, "all". */
export function chosenIndex({choices}: SetupRow, options: GameOptions): number {
	const index = choices.findIndex(({sets}) =>
		Object.entries(sets).every(
			([key, value]) => JSON.stringify(options[key as keyof GameOptions]) === JSON.stringify(value),
		),
	);
	return index === -1 ? choices.length - 1 : index;
}
