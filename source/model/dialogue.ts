import {plural} from '../support/text.js';
import type {PathFinder} from './asking.js';
import {plainAnswer, plainQuestion, plainSide} from './asking.js';
import type {Game, Prompt} from './game.js';
import {describeScore, formatPercent, scoreOf, scoresByCategory} from './score.js';
import type {Turn} from './turn.js';

/** How a plain-text game talks. `ask` gives the next line, or nothing when the input has ended. */
export type Io = {
	say(line: string): void;
	ask(): Promise<string | null | undefined> | string | null | undefined;
};

type Player = {
	readonly game: Game;
	readonly turns: readonly Turn[];
	takeTurn(guess: string): Turn;
	/** False if the prompt that was shown is no longer asked, as its file has changed. */
	followFiles?(): boolean;
};

export const cardChangedNotice = 'That card has changed in its file, so it does not count.';

/** An option may be given by its number. */
function resolveOption(line: string, {options}: Prompt): string {
	return (/^\s*\d\s*$/.test(line) && options?.[Number(line) - 1]) || line;
}

/** `remarksOn` adds lines after a turn's feedback. */
type Additions = {remarksOn?(turn: Turn): string[]; findPath?: PathFinder};

/** Plays any game line by line. */
export async function playDialogue(player: Player, io: Io, {remarksOn, findPath}: Additions = {}): Promise<void> {
	const say = (...lines: Array<string | undefined>): void => {
		for (const line of lines) if (line !== undefined) io.say(line);
	};
	let step = player.game.stepAfter(player.turns);
	say(`Welcome! You're playing with ${plural(step.length, 'card')}.`, '-'.repeat(49), player.game.rules);

	const answered: Turn[] = [...player.turns];
	while (step.prompt) {
		const {card, options = [], number = player.turns.length + 1, isShowing} = step.prompt;
		if (isShowing) {
			say(`New card: ${plainQuestion(card, findPath)}`, ...plainAnswer(card, findPath));
			player.takeTurn('');
			step = player.game.stepAfter(player.turns);
			continue;
		}
		say(`This is card number ${number} out of ${step.length}.`, step.scene);
		say(`Question: ${plainQuestion(card, findPath)}`);
		say(...options.map((option, index) => `${index + 1}. ${plainSide(card, option, undefined, findPath)}`));
		const line = await io.ask();
		if (typeof line !== 'string') break;
		if (player.followFiles?.() === false) {
			say(cardChangedNotice);
			step = player.game.stepAfter(player.turns);
			continue;
		}
		const turn = player.takeTurn(resolveOption(line, step.prompt));
		answered.push(turn);
		step = player.game.stepAfter(player.turns);
		say(turn.feedback, ...(remarksOn?.(turn) ?? []), step.news);
	}

	say(step.ending, '****** Game over! ******', describeScore(scoreOf(answered)));
	for (const {category, percent} of scoresByCategory(answered)) {
		say(`${category} - ${formatPercent(percent)} correct`);
	}
}
