// What the set-up panel offers, given the options chosen so far.

import {modeNames, modes} from '../../../games/modes.js';
import {policies} from '../../../grading/verdict.js';
import type {Facet} from '../../../play/card-filter.js';
import {type GameOptions, usualLength} from '../../../play/game-options.js';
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

function modeChoices(options: GameOptions): Choice[] {
	return modeNames.map(mode => {
		const {title, summary, picks} = modes[mode];
		const sets = {mode, limit: picks === 'due' ? undefined : (options.limit ?? usualLength), shuffle: picks !== 'due'};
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
	if (unit === 'question') return lengths.map(toChoice);
	const all =
		{due: "All of today's", trouble: 'All that trouble you'}[picks as string] ?? `All ${formatCount(cardCount)}`;
	return [...lengths.filter(length => length < cardCount).map(toChoice), {name: all, sets: {limit: undefined}}];
}

/** `cardCount` is of the cards that the chosen categories and tags leave. */
export function setupRows(options: GameOptions, counts: FacetCounts, cardCount: number): SetupRow[] {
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
				{name: 'Question first', sets: {reverse: false, bothWays: undefined}},
				{name: 'Answer first', sets: {reverse: true, bothWays: undefined}},
				{name: 'Both ways', sets: {reverse: false, bothWays: true}},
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
