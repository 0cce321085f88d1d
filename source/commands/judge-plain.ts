// In plain play, the learner's own verdict on an answer that the grader can't judge.

import {type PathFinder, plainAnswer} from '../model/asking.js';
import type {Io} from '../model/dialogue.js';
import type {GameSession} from '../play/game-session.js';
import {isBeyondGrader} from '../play/second-chances.js';

/** False once the input has ended. */
async function saysYes(io: Io): Promise<boolean> {
	for (;;) {
		io.say('Did you have it right? Type y or n.');
		const reply = (await io.ask())?.trim() ?? 'n';
		if (/^(?:y|yes|n|no)$/i.test(reply)) return /^y/i.test(reply);
	}
}

/** For the turn that was just taken, which is on disk as a miss meanwhile. Returns whether the learner was asked. */
export async function askOwnVerdict(session: GameSession, io: Io, findPath: PathFinder): Promise<boolean> {
	const answer = session.answers.at(-1);
	if (!answer || answer.turn.isCorrect || !isBeyondGrader(answer)) return false;
	for (const line of plainAnswer(answer.turn.card, findPath)) io.say(line);
	if (await saysYes(io)) session.amend(last => last.overturn());
	return true;
}
