import {spawnSync} from 'node:child_process';
import {sumBy} from 'es-toolkit';
import {logLoss, type ReviewLog, startOfNewest} from '../../schedule/fitting.js';
import {schedulerWith} from '../../schedule/fsrs.js';
import {packageFile} from '../../support/package-files.js';
import {formatCount} from '../../support/text.js';
import type {EventLog} from '../log/event-log.js';
import {faultyField} from '../log/event-shapes.js';
import {eventAt} from '../log/events.js';
import {reviewLogOf} from './review-log.js';

/** As `fit --json` prints it. `before` and `after` are log loss, and `reason` says why a fit was not adopted. */
export type FitResult = {
	reviews: number;
	before: number | null;
	after: number | null;
	adopted: boolean;
	reason?: string;
};

/** For each card, each review's rating, the days since the one before, and its time. */
export type TrainingSet = Array<Array<[rating: number, days: number, at: number]>>;

export const leastReviewsToFit = 1000;

/** Reviews on a later day, which are all that can be predicted, on each side of the split. */
const least = {older: 300, newest: 100};

/** Fitting the same log again may differ by this much. */
const leastGain = 1e-4;

const longestFit = 600_000;

function trainingSetOf(log: ReviewLog, until: number): TrainingSet {
	return log.map(reviews => {
		let lastDay = reviews[0]?.day ?? 0;
		return reviews
			.filter(({at}) => at < until)
			.map(({rating, day, at}): [number, number, number] => {
				const days = Math.max(0, day - lastDay);
				lastDay += days;
				return [rating, days, at];
			});
	});
}

/** The parameters, or why there are none. */
function optimise(set: TrainingSet): number[] | string {
	const options = {input: JSON.stringify(set), encoding: 'utf8', timeout: longestFit, windowsHide: true} as const;
	const {status, stdout} = spawnSync(process.execPath, [packageFile('dist', 'fit-worker.js')], options);
	const found = status === 0 ? /^\[[\d.,e-]+\]$/m.exec(stdout)?.[0] : undefined;
	return found
		? JSON.parse(found).map((weight: number) => Number(weight.toFixed(4)))
		: 'The optimiser could not fit this history.';
}

/** Fits FSRS to the older four fifths of the reviews, and adopts that if it predicts the newest fifth better. */
export function fit(log: EventLog): FitResult {
	const reviewLog = reviewLogOf(log);
	const reviews = sumBy(reviewLog, ({length}) => length);
	const split = startOfNewest(reviewLog);
	const {scheduler, event: latest} = log.fitted;
	const set = trainingSetOf(reviewLog, split);
	const {loss, count} = logLoss(reviewLog, scheduler, split);
	const before = count > 0 ? loss : null;
	const refused = (reason: string, after: number | null = null): FitResult => ({
		reviews,
		before,
		after,
		adopted: false,
		reason,
	});
	if (reviews < leastReviewsToFit)
		return refused(
			`Too few reviews to fit: there are ${formatCount(reviews)}, and it takes ${formatCount(leastReviewsToFit)}.`,
		);
	if (count < least.newest || sumBy(set.flat(), ([, days]) => Number(days > 0)) < least.older) {
		return refused('Too few reviews to fit: not enough of them came a day or more after the last.');
	}
	const weights = optimise(set);
	if (typeof weights === 'string') return refused(weights);
	const after = logLoss(reviewLog, schedulerWith(weights), split).loss;
	const event = eventAt({kind: 'parameters', weights, reviews, before: loss, after}, Date.now());
	if (!(after < loss - leastGain) || faultyField(event))
		return refused('A fit would not predict your latest reviews better than the parameters in use.', after);
	log.append([{...event, at: Math.max(event.at, (latest?.at ?? 0) + 1)}]);
	return {reviews, before, after, adopted: true};
}
