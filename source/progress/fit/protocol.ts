/** For each card, each review's rating, the days since the one before, and its time. */
export type TrainingSet = Array<Array<[rating: number, days: number, at: number]>>;

/** The worker's exit code when the optional package can't be loaded. */
export const missingOptimiser = 3;
