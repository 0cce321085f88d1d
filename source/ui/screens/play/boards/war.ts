import type {Battle} from '../../../../games/war/battle.js';
import type {WarBoard} from '../../../../games/war/game.js';
import type {PlayingCard, Suit} from '../../../../games/war/playing-card.js';
import type {PlayingDeck} from '../../../../games/war/playing-deck.js';
import {formatPercent} from '../../../../model/score.js';
import {plural} from '../../../../support/text.js';
import {bold, fit, type Line, muted, type Span, truncate} from '../../../layout/line.js';

const suitSigns: Record<Suit, string> = {heart: '♥', diamond: '♦', spade: '♠', club: '♣'};

function face({suit, value, rank}: PlayingCard): Span {
	return bold(
		`${rank > 10 ? value.charAt(0) : value}${suitSigns[suit]}`,
		suit === 'heart' || suit === 'diamond' ? 'bad' : undefined,
	);
}

/** One row of a side's cards. In a war the middle one stays face down. */
function hand(cards: readonly PlayingCard[], row: number): Line {
	return cards.flatMap((card, index): Line => {
		if (row !== 1) return [muted(row === 0 ? '╭───╮' : '╰───╯')];
		const isFaceDown = index > 0 && index < cards.length - 1;
		return [muted('│'), ...fit([isFaceDown ? muted('▒▒▒') : face(card)], 3, 'right'), muted('│')];
	});
}

function middle(battle?: Battle): Span {
	return battle?.isWar ? bold('WAR', 'accent') : muted('vs');
}

function drawCompact({piles, names}: WarBoard, battle?: Battle): Line {
	const pile = (name: string, deck: PlayingDeck): Line => [...truncate([name], 9), ` ${deck.cards.length}`];
	const deciding = (cards: readonly PlayingCard[] = []): Line => cards.slice(-1).map(face);
	const fight = [...deciding(battle?.first), ' ', middle(battle), ' ', ...deciding(battle?.second)];
	return [
		...pile(names?.first ?? 'You', piles.first),
		'  ',
		...fight,
		'  ',
		...pile(names?.second ?? 'Computer', piles.second),
	];
}

/** Beside a verdict it shows the battle just fought, and otherwise the one to come. */
export function drawWar(board: WarBoard, isCompact: boolean, isAfterTurn: boolean): Line[] {
	const battle = isAfterTurn ? board.last : board.next;
	if (isCompact) return [drawCompact(board, battle)];
	const pile = (name: string, deck: PlayingDeck): Line[] => [
		[bold(name)],
		[plural(deck.cards.length, 'card')],
		[muted(`${formatPercent(deck.percentHighRanking)} high`)],
	];
	const second = pile(board.names?.second ?? 'Computer', board.piles.second);
	const table = pile(board.names?.first ?? 'You', board.piles.first).map((first, row) => [
		...fit(first, 10),
		...fit(hand(battle?.first ?? [], row), 15, 'right'),
		...fit(row === 1 ? [middle(battle)] : [], 6, 'centre'),
		...fit(hand(battle?.second ?? [], row), 15),
		...fit(second[row] ?? [], 10, 'right'),
	]);
	return [...table, [muted('high: the jacks, queens, kings and aces in a pile')]];
}
