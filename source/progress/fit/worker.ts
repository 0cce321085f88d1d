// A process of its own, as the optimiser aborts on input that it doesn't like. It reads a training set and prints parameters.

import {readFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {setPriority} from 'node:os';
import {missingOptimiser, type TrainingSet} from './protocol.js';

function loadOptimiser(): typeof import('@open-spaced-repetition/binding') {
	try {
		return createRequire(import.meta.url)('@open-spaced-repetition/binding');
	} catch {
		return process.exit(missingOptimiser);
	}
}

setPriority(19);
const cards: TrainingSet = JSON.parse(readFileSync(0, 'utf8'));
const {computeParameters, FSRSBindingItem, FSRSBindingReview} = loadOptimiser();

// An item is a review on a later day, with all that came before it.
const items = cards.flatMap(pairs => {
	const reviews = pairs.map(([rating, days]) => new FSRSBindingReview(rating, days));
	return pairs.flatMap(([, days, at], index) =>
		days > 0 ? {at, item: new FSRSBindingItem(reviews.slice(0, index + 1))} : [],
	);
});
// The optimiser gives later items more weight.
const inOrder = items.sort((one, other) => one.at - other.at).map(({item}) => item);
console.log(JSON.stringify(await computeParameters(inOrder, {enableShortTerm: true})));
