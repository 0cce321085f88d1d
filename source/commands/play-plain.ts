import {setTimeout as sleep} from 'node:timers/promises';
import {Catalogue} from '../catalogue/catalogue.js';
import type {Profile} from '../catalogue/profile.js';
import {defaultMode, modes} from '../games/modes.js';
import {pathOfMedia} from '../media/find.js';
import type {PathFinder} from '../model/asking.js';
import {plainAnswer} from '../model/asking.js';
import {type Io, playDialogue} from '../model/dialogue.js';
import {withStandardIo} from '../model/standard-io.js';
import type {Turn} from '../model/turn.js';
import type {Clock} from '../play/clock.js';
import {type GameOptions, withMode} from '../play/game-options.js';
import {GameSession} from '../play/game-session.js';
import {type Request, requestFor, reviewRequestFor} from '../play/request.js';
import {type Result, resultOf} from '../play/result.js';
import {Sitting} from '../play/sitting.js';
import {start} from '../play/start.js';
import type {Reports} from '../print/reports.js';
import type {Search} from '../search/parse.js';
import {plural} from '../support/text.js';
import {exitOnSignals} from '../ui/terminal/exit.js';
import {noCardsIn, openDecks, openFound, tellDoubts, tellUntaken} from './deck-files.js';
import {reviewAskedFor} from './first-review.js';
import {askOwnVerdict} from './judge-plain.js';
import {print, tell} from './output.js';
import {tellSettingsProblems} from './profile.js';
import {sitPlain} from './sit-plain.js';

const findPath: PathFinder = (card, {source}) => pathOfMedia(source, card.file);

function explanationOf({isCorrect, verdict, card}: Turn): string[] {
	if (isCorrect) return verdict.outcome === 'slip' ? [`Mind the spelling: ${verdict.expected}`] : [];
	return plainAnswer(card, findPath);
}

/** Says what there is to say of the decks. Nothing if a review leaves them all out. */
function requestIn(
	path: string,
	profile: Profile,
	options: Partial<GameOptions>,
	search?: Search,
): Request | undefined {
	const catalogue = new Catalogue(path, profile);
	if (search) {
		const {decks, only} = openFound(path, catalogue, search);
		tellDoubts(decks);
		tellSettingsProblems(profile);
		return requestFor(decks, withMode(options, decks), only);
	}
	const review = reviewAskedFor(path, options.mode ?? defaultMode, catalogue, profile.progress);
	const decks = review ? [] : openDecks(path, catalogue);
	const indexed = catalogue.indexed();
	tellDoubts(indexed.filter(deck => deck.hasDoubt).map(deck => catalogue.reopen(deck.path)));
	if (review?.remark) tell(review.remark);
	tellUntaken(catalogue, profile);
	tellSettingsProblems(profile);
	if (indexed.every(deck => deck.cards === 0)) throw noCardsIn(path);
	if (!review) return requestFor(decks, withMode(options, decks));
	return review.cardCount > 0 ? reviewRequestFor(review, withMode(options, [])) : undefined;
}

/** Gives no more input once the time is up. */
function timed(io: Io, clock: Clock): Io {
	if (clock.limit === undefined) return io;
	return {
		say: io.say,
		async ask() {
			const stop = new AbortController();
			const {signal} = stop;
			const timeUp = async (): Promise<undefined> => {
				while (!clock.isUp && !signal.aborted) await sleep(clock.left, undefined, {signal}).catch(() => undefined);
			};
			const line = await Promise.race([io.ask(), timeUp()]);
			stop.abort();
			return clock.isUp ? undefined : line;
		},
	};
}

async function playGame(session: GameSession, io: Io, explains: boolean, onTurn: () => void): Promise<Result> {
	let wasAnswerShown = false;
	await playDialogue(session, io, {
		findPath,
		isOutOfTime: () => session.clock.isUp,
		async settle() {
			// A program that pipes its answers in counts on one line for each card.
			wasAnswerShown = !!process.stdin.isTTY && (await askOwnVerdict(session, io, findPath));
			return session.turns.at(-1) as Turn;
		},
		remarksOn(turn) {
			onTurn();
			return explains && !wasAnswerShown ? explanationOf(turn) : [];
		},
	});
	if (session.clock.isUp) session.runOutOfTime();
	return resultOf(session);
}

export async function playPlain(
	path: string,
	profile: Profile,
	options: Partial<GameOptions>,
	{search, reports, explains = false}: {search?: Search; reports: Reports; explains?: boolean},
): Promise<void> {
	const {progress} = profile;
	const request = requestIn(path, profile, options, search);
	if (!request) return print(`${modes[options.mode ?? defaultMode].whenEmpty}.`);
	const play = start(profile, {...request, isPlain: true});
	if (play.suspendedCount > 0) tell(`${plural(play.suspendedCount, 'suspended card')} left out.`);

	let toldFailure: string | undefined;
	const tellFailure = (): void => {
		if (progress.failure && progress.failure !== toldFailure) tell(`Not saving: ${progress.failure}`);
		toldFailure = progress.failure;
	};
	tellFailure();
	if (play instanceof Sitting || play.step.prompt) {
		// Exiting, where the signal alone would not, lets the backup be written.
		exitOnSignals();
		const result = await withStandardIo(io =>
			play instanceof Sitting
				? sitPlain(play, timed(io, play.clock), findPath, tellFailure)
				: playGame(play, timed(io, play.clock), explains, tellFailure),
		);
		if (play instanceof GameSession) play.finish();
		if (reports.isDueFor(play)) tell(`Wrote ${await reports.write(play, result)}.`);
	} else {
		print(`${play.mode.whenEmpty}.`);
	}
	if (play instanceof Sitting || (!progress.saves && play.answers.length > 0)) return;
	for (const remark of play.outlook()?.remarks ?? []) print(remark);
}
