import {fit} from '../progress/fit/fit.js';
import {formatCount, toSafeJson} from '../support/text.js';
import type {Run} from './arguments.js';
import {print} from './output.js';
import {applyParameters, openProfile} from './profile.js';

export const run: Run = (_, {json}) => {
	const profile = openProfile();
	const result = profile.progress.require(fit);
	applyParameters(profile);
	const {reviews, before, after, adopted, reason} = result;
	const losses =
		before && after
			? ` Log loss on the newest fifth: ${before.toFixed(4)} before, ${after.toFixed(4)} with the fit.`
			: '';
	print(
		json
			? toSafeJson(result)
			: (adopted ? `Fitted the scheduler to ${formatCount(reviews)} reviews.` : `Nothing was changed. ${reason}`) +
					losses,
	);
};
