import {formatCount} from '../support/text.js';

export const limits = {
	fileMegabytes: 50,
	fileLines: 2_000_000,
	fieldLength: 100_000,
	fieldsInCard: 500,
	gapsInText: 200,
	filesInFolder: 10_000,
	folderDepth: 16,
};

export const fieldTooLong = `a field is longer than the limit of ${formatCount(limits.fieldLength)} characters; shorten it`;

export const tooManyGaps = `this text has more than the limit of ${limits.gapsInText} gaps; split it up`;
