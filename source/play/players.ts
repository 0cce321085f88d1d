import {type Mode, modeNames, modes} from '../games/modes.js';
import {UsageError} from '../support/errors.js';
import {collapseSpaces, excerpt, listChoices, printable} from '../support/text.js';
import type {GameOptions} from './game-options.js';

const mostPlayers = Math.max(...modeNames.map(mode => modes[mode].mostPlayers));

const longestName = 40;

/** The names in a list such as `Ana, Ben`. */
export function playersIn(text: string): string[] {
	const names = text
		.split(',')
		.map(name => collapseSpaces(printable(name)))
		.filter(Boolean);
	const twice = names.find(
		(name, index) => names.findIndex(other => other.toLowerCase() === name.toLowerCase()) < index,
	);
	const long = names.find(name => name.length > longestName);
	if (names.length === 0 || names.length > mostPlayers)
		throw new UsageError(`Name 1 to ${mostPlayers} players, with commas between them.`);
	if (twice) throw new UsageError(`Two players are called ${twice}. Give each a name of their own.`);
	if (long) throw new UsageError(`"${excerpt(long, 20)}" is longer than the limit of ${longestName} characters.`);
	return names;
}

export function checkPlayers(mode: Mode, players: readonly string[] = []): void {
	if (players.length <= modes[mode].mostPlayers) return;
	const roomy = modeNames.filter(other => modes[other].mostPlayers >= players.length);
	throw new UsageError(
		`${modes[mode].title} is not for ${players.length} players. Use the mode ${listChoices(roomy)}.`,
	);
}

/** Empty when the learner plays alone. With several players, nothing is recorded. */
export function rivalsIn({players = []}: Pick<GameOptions, 'players'>): readonly string[] {
	return players.length > 1 ? players : [];
}
