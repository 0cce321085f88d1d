import {groupByCategory} from '../support/category.js';
import {countOf} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {Turn} from './turn.js';

export type Score = {correct: number; total: number; percent: number};

export function toScore(correct: number, total: number): Score {
	return {correct, total, percent: total === 0 ? 0 : (correct * 100) / total};
}

export function scoreOf(turns: readonly Turn[]): Score {
	return toScore(
		countOf(turns, turn => turn.isCorrect),
		turns.length,
	);
}

export type CategoryScore = Score & {category: string};

/** In the order first played, under the first spelling. */
export function scoresByCategory(turns: readonly Turn[]): CategoryScore[] {
	const groups = groupByCategory(turns, turn => turn.card.category);
	return [...groups].map(([category, group]) => ({category, ...scoreOf(group)}));
}

export function formatPercent(percent: number): string {
	return `${Math.round(percent)}%`;
}

/** A forecast is never certain, so it is not rounded up to 100%. */
export function formatRecall(percent: number): string {
	return formatPercent(Math.min(percent, 99));
}

export function describeScore({correct, total, percent}: Score): string {
	const guesses = plural(correct, 'correct guess', 'correct guesses');
	return `You had ${guesses} out of ${total} for a total score of ${formatPercent(percent)}.`;
}

export function describeCategory(category: string, percent: number): string {
	return `${category} - ${formatPercent(percent)} correct`;
}
