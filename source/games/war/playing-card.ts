const suits = ['heart', 'diamond', 'spade', 'club'] as const;
export type Suit = (typeof suits)[number];

export class PlayingCard {
	readonly suit: Suit;
	readonly value: string;
	readonly rank: number;

	constructor(suit: Suit, value: string, rank: number) {
		this.suit = suit;
		this.value = value;
		this.rank = rank;
	}
}

const values = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace'];

export function fullPack(): PlayingCard[] {
	return suits.flatMap(suit => values.map((value, index) => new PlayingCard(suit, value, index + 2)));
}
