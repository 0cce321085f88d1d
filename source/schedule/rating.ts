export const ratings = {again: 1, hard: 2, good: 3, easy: 4} as const;
export type Rating = (typeof ratings)[keyof typeof ratings];

export function ratingName(rating: Rating): string {
	return ['Again', 'Hard', 'Good', 'Easy'][rating - 1] ?? '';
}
