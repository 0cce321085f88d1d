import {Catalogue} from '../catalogue/catalogue.js';
import type {Profile} from '../catalogue/profile.js';
import {modes} from '../games/modes.js';
import {pathOfMedia} from '../media/find.js';
import type {PathFinder} from '../model/asking.js';
import {plainAnswer} from '../model/asking.js';
import {playDialogue} from '../model/dialogue.js';
import {withStandardIo} from '../model/standard-io.js';
import type {Turn} from '../model/turn.js';
import type {GameOptions} from '../play/game-options.js';
import {GameSession} from '../play/game-session.js';
import {type Request, requestFor, reviewRequestFor} from '../play/request.js';
import type {Search} from '../search/parse.js';
import {plural} from '../support/text.js';
import {exitOnSignals} from '../ui/terminal/exit.js';
import {noCardsIn, openDecks, openFound, tellDoubts, tellUntaken} from './deck-files.js';
import {reviewAskedFor} from './first-review.js';
import {print, tell} from './output.js';
import {tellSettingsProblems} from './profile.js';

const findPath: PathFinder = (card, {source}) => pathOfMedia(source, card.file);

function explanationOf({isCorrect, verdict, card}: Turn): string[] {
	if (isCorrect) return verdict.outcome === 'slip' ? [`Mind the spelling: ${verdict.expected}`] : [];
	return plainAnswer(card, findPath);
}

/** Says what there is to say of the decks. Nothing if a review leaves them all out. */
function requestIn(path: string, profile: Profile, options: GameOptions, search?: Search): Request | undefined {
	const catalogue = new Catalogue(path, profile);
	if (search) {
		const {decks, only} = openFound(path, catalogue, search);
		tellDoubts(decks);
		tellSettingsProblems(profile);
		return requestFor(decks, options, only);
	}
	const review = reviewAskedFor(path, options.mode, catalogue, profile.progress);
	const decks = review ? [] : openDecks(path, catalogue);
	const indexed = catalogue.indexed();
	tellDoubts(indexed.filter(deck => deck.hasDoubt).map(deck => catalogue.reopen(deck.path)));
	if (review?.remark) tell(review.remark);
	tellUntaken(catalogue, profile);
	tellSettingsProblems(profile);
	if (indexed.every(deck => deck.cards === 0)) throw noCardsIn(path);
	if (!review) return requestFor(decks, options);
	return review.cardCount > 0 ? reviewRequestFor(review, options) : undefined;
}

export async function playPlain(
	path: string,
	profile: Profile,
	options: GameOptions,
	{search, explains}: {search?: Search; explains?: boolean},
): Promise<void> {
	const {progress} = profile;
	const request = requestIn(path, profile, options, search);
	if (!request) return print(`${modes[options.mode].whenEmpty}.`);
	const session = new GameSession(profile, request);
	if (session.suspendedCount > 0) tell(`${plural(session.suspendedCount, 'suspended card')} left out.`);

	let toldFailure: string | undefined;
	const tellFailure = (): void => {
		if (progress.failure && progress.failure !== toldFailure) tell(`Not saving: ${progress.failure}`);
		toldFailure = progress.failure;
	};
	tellFailure();
	if (session.step.prompt) {
		// Exiting, where the signal alone would not, lets the backup be written.
		exitOnSignals();
		await withStandardIo(io =>
			playDialogue(session, io, {
				findPath,
				remarksOn(turn) {
					tellFailure();
					return explains ? explanationOf(turn) : [];
				},
			}),
		);
		session.finish();
	} else {
		print(`${session.mode.whenEmpty}.`);
	}
	if (!progress.saves && session.answers.length > 0) return;
	for (const remark of session.outlook()?.remarks ?? []) print(remark);
}
