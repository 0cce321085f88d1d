// A process of its own, as a fit takes seconds and the optimiser aborts on input that it doesn't like.
// It reads a training set and prints parameters.

import {readFileSync} from 'node:fs';
import {setPriority} from 'node:os';
import {Fsrs, initSync} from 'fsrs-browser';
import type {TrainingSet} from './fit.js';

setPriority(19);
initSync({module: readFileSync(new URL('fsrs.wasm', import.meta.url))});
const cards: TrainingSet = JSON.parse(readFileSync(0, 'utf8'));

// An item is a review on a later day, with all that came before it.
const found = cards.flatMap(reviews =>
	reviews.flatMap(([, days, at], index) => (days > 0 ? {at, reviews: reviews.slice(0, index + 1)} : [])),
);
// The optimiser gives later items more weight.
const items = found.sort((one, other) => one.at - other.at).map(({reviews}) => reviews);
const ratings = Uint32Array.from(items.flat(), ([rating]) => rating);
const intervals = Uint32Array.from(items.flat(), ([, days]) => days);
const lengths = Uint32Array.from(items, ({length}) => length);
console.log(JSON.stringify([...new Fsrs().computeParameters(ratings, intervals, lengths, undefined, true)]));
