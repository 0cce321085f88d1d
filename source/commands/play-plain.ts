import {openDeck} from '../catalogue/open-deck.js';
import type {Profile} from '../catalogue/profile.js';
import {filledQuestion, hasSeveralGaps, notesOf, plainSide} from '../model/asking.js';
import {playDialogue} from '../model/dialogue.js';
import {withStandardIo} from '../model/standard-io.js';
import type {Turn} from '../model/turn.js';
import {requestFor} from '../play/deal.js';
import type {GameOptions} from '../play/game-options.js';
import {GameSession} from '../play/game-session.js';
import {plural} from '../support/text.js';
import {noCardsIn, readDecks} from './deck-files.js';
import {print, tell} from './output.js';
import {tellSettingsProblems} from './profile.js';

function explanationOf({isCorrect, verdict, card}: Turn): string[] {
	if (isCorrect) return verdict.outcome === 'slip' ? [`Mind the spelling: ${verdict.expected}`] : [];
	const answer = hasSeveralGaps(card) ? filledQuestion(card) : plainSide(card, card.answer);
	return [`The answer is: ${answer}`, ...notesOf(card).map(({name, text}) => `${name}: ${text}`)];
}

export async function playPlain(path: string, profile: Profile, options: GameOptions, explains = false): Promise<void> {
	const {progress} = profile;
	const request = requestFor(
		readDecks(path, file => openDeck(file, profile)),
		options,
	);
	tellSettingsProblems(profile);
	if (request.decks.length === 0) throw noCardsIn(path);
	const session = new GameSession(profile, request);
	if (session.suspendedCount > 0) tell(`${plural(session.suspendedCount, 'suspended card')} left out.`);

	let toldFailure: string | undefined;
	const tellFailure = (): void => {
		if (progress.failure && progress.failure !== toldFailure) tell(`Not saving: ${progress.failure}`);
		toldFailure = progress.failure;
	};
	tellFailure();
	if (session.step.prompt) {
		await withStandardIo(io =>
			playDialogue(session, io, turn => {
				tellFailure();
				return explains ? explanationOf(turn) : [];
			}),
		);
		session.finish();
	} else {
		print('Nothing is due.');
	}
	if (!progress.saves && session.answers.length > 0) return;
	for (const remark of session.outlook()?.remarks ?? []) print(remark);
}
