// Several players take turns at a game that is for one.

import {maxBy} from 'es-toolkit';
import {type Game, type Prompt, replay, type Step} from '../model/game.js';
import {JudgedTurn, type Turn} from '../model/turn.js';
import {listChoices, plural} from '../support/text.js';

/** `dealt` has the turns that were no steals. `steal` is the card that the next player may take. */
type Table = {dealt: readonly Turn[]; points: readonly number[]; steal?: Prompt};

/** There is nothing to steal once the answer has been seen, or if only one option is left. */
function canBeStolen(turn: Turn, {options}: Prompt): boolean {
	const isAnswerSeen = turn instanceof JudgedTurn || turn.verdict.doubt === 'judge';
	return !turn.isCorrect && !isAnswerSeen && options?.length !== 2;
}

/** Where the cards didn't go round evenly, the points count for each card that a player was dealt. */
function describeEnding({dealt, points}: Table, players: readonly string[]): string {
	const standings = players.map((name, place) => {
		const cards = Math.ceil((dealt.length - place) / players.length);
		return {name, cards, points: points[place] ?? 0, share: cards > 0 ? (points[place] ?? 0) / cards : 0};
	});
	const best = maxBy(standings, ({share}) => share) as (typeof standings)[number];
	const winners = standings.filter(({share}) => share === best.share).map(({name}) => name);
	const isEven = standings.every(({cards}) => cards === best.cards);
	const remark = isEven ? '' : ' The turns were not equal, so points count per turn.';
	if (winners.length > 1) return `It is a draw between ${listChoices(winners, 'and')}.${remark}`;
	return `${best.name} wins, with ${plural(best.points, 'point')}!${remark}`;
}

export function inTurns<Board>(game: Game<Board>, players: readonly string[], allowsSteals: boolean): Game<Board> {
	const nameAt = (place: number): string => players[place % players.length] as string;
	const tableAfter = replay<Table>({dealt: [], points: players.map(() => 0)}, ({dealt, points, steal}, turn) => {
		const place = dealt.length % players.length;
		const scored = points.with(place, (points[place] ?? 0) + Number(turn.isCorrect));
		if (steal) return {dealt, points: scored};
		const asked = allowsSteals ? game.stepAfter(dealt).prompt : undefined;
		return {dealt: [...dealt, turn], points: scored, steal: asked && canBeStolen(turn, asked) ? asked : undefined};
	});
	return {
		rules: `Take turns. A right answer is a point.${allowsSteals ? ' After a miss, the next player may steal it.' : ''}`,
		stepAfter(turns) {
			const table = tableAfter(turns);
			const {steal} = table;
			const dealt = table.dealt.length;
			const {prompt: next, length} = game.stepAfter(table.dealt);
			const endingNow = (): Pick<Step, 'ending'> => ({ending: describeEnding(table, players)});
			const asked = steal ? {...steal, number: dealt, isSteal: true} : next && {...next, number: dealt + 1};
			if (!asked) return {length, done: dealt, ...endingNow()};
			const player = nameAt(dealt);
			return {prompt: {...asked, player}, length, done: dealt, scene: `It is ${player}'s turn.`, endingNow};
		},
	};
}
