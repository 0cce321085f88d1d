import {groupBy} from '../support/collections.js';
import {plural} from '../support/text.js';
import type {PathFinder} from './asking.js';
import {plainAnswer, plainQuestion, plainSide} from './asking.js';
import type {Game, Prompt} from './game.js';
import {hasSeveralRight, labelsOf} from './options.js';
import {describeCategory, describeScore, scoreOf, scoresByCategory} from './score.js';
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

/** The question, and any options under their labels. */
export function questionLines({card, options = []}: Prompt, findPath?: PathFinder): string[] {
	const labels = labelsOf(options);
	return [
		`Question: ${plainQuestion(card, findPath)}`,
		...options.map((option, index) => `${labels[index]}. ${plainSide(card, option, undefined, findPath)}`),
		...(options.length > 0 && hasSeveralRight(card) ? ['Several are right. Give them all, with commas between.'] : []),
	];
}

function scoreLines(turns: readonly Turn[]): string[] {
	const categories = scoresByCategory(turns).map(({category, percent}) => describeCategory(category, percent));
	return [describeScore(scoreOf(turns)), ...categories];
}

type Additions = {
	/** Says why no more input came. */
	isOutOfTime?(): boolean;
	/** Gives the turn that was just taken, which it may change before its feedback is given. */
	settle?(): Promise<Turn>;
	/** Adds lines after a turn's feedback. */
	remarksOn?(turn: Turn): string[];
	findPath?: PathFinder;
};

/** Plays any game line by line. */
export async function playDialogue(
	player: Player,
	io: Io,
	{settle, remarksOn, findPath, isOutOfTime}: Additions = {},
): Promise<void> {
	const say = (...lines: Array<string | undefined>): void => {
		for (const line of lines) if (line !== undefined) io.say(line);
	};
	let step = player.game.stepAfter(player.turns);
	say(`Welcome! You're playing with ${plural(step.length, 'card')}.`, '-'.repeat(49), player.game.rules);

	const answered = player.turns.map((turn): {turn: Turn; name?: string} => ({turn}));
	while (step.prompt) {
		const {card, player: name, number = player.turns.length + 1, isShowing} = step.prompt;
		if (isShowing) {
			say(`New card: ${plainQuestion(card, findPath)}`, ...plainAnswer(card, findPath));
			player.takeTurn('');
			step = player.game.stepAfter(player.turns);
			continue;
		}
		say(`This is card number ${number} out of ${step.length}.`, step.scene);
		say(...questionLines(step.prompt, findPath));
		const line = await io.ask();
		if (typeof line !== 'string') break;
		if (player.followFiles?.() === false) {
			say(cardChangedNotice);
			step = player.game.stepAfter(player.turns);
			continue;
		}
		const graded = player.takeTurn(line);
		const turn = (await settle?.()) ?? graded;
		answered.push({turn, name});
		step = player.game.stepAfter(player.turns);
		say(turn.feedback, ...(remarksOn?.(turn) ?? []), step.news);
	}

	if (step.prompt && isOutOfTime?.()) say('Time is up.', step.endingNow?.().ending);
	say(step.ending, '****** Game over! ******');
	const byName = groupBy(answered, ({name}) => name);
	if (byName.size === 0) say(...scoreLines([]));
	for (const [name, own] of byName) say(name && `${name}:`, ...scoreLines(own.map(({turn}) => turn)));
}
