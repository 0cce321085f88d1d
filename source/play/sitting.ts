import type {Profile} from '../catalogue/profile.js';
import {modes} from '../games/modes.js';
import {sheetOf} from '../games/test.js';
import type {Grader} from '../grading/verdict.js';
import {isFlipCard} from '../model/asking.js';
import type {Prompt} from '../model/game.js';
import {needsOptions} from '../model/options.js';
import {hasPoints} from '../model/points.js';
import {PickedTurn, Turn} from '../model/turn.js';
import {factOf, noteFact} from '../progress/local-facts.js';
import type {Progress} from '../progress/progress.js';
import {ratings} from '../schedule/rating.js';
import {Store} from '../support/store.js';
import {Clock} from './clock.js';
import {deal} from './deal.js';
import {Direction} from './direction.js';
import {checkPlayers} from './players.js';
import {longestStoredGuess} from './recorded-turn.js';
import type {Request} from './request.js';
import {type Answered, type Mark, outOfTime, type Result} from './result.js';
import {sessionGrader} from './session-grader.js';
import {SessionSchedule} from './session-schedule.js';

/** What was typed, or the options that were picked. */
export type Reply = string | readonly string[];

/** `event` is the answer's in the log. One that is to be marked has none, as it is neither right nor wrong. */
type Given = {reply: Reply; mark: Mark; event?: string};

/** A test that is not handed in yet, as it stands on disk. Its questions are the ids of their cards. */
type Paper = {questions: string[]; given: Array<Given | null>; seed: number; taken: number};

const isBlank = (reply: Reply): boolean => (typeof reply === 'string' ? reply.trim() : reply).length === 0;

/** One test being sat. Its questions may be answered in any order, and again, until it is handed in. */
export class Sitting extends Store {
	readonly request: Request;
	readonly suspendedCount: number;
	questions: readonly Prompt[];
	clock: Clock;
	/** There once it is handed in. */
	result: Result | undefined;
	readonly #progress: Progress;
	readonly #schedule: SessionSchedule;
	readonly #grader: Grader;
	readonly #sheetWith: (seed: number) => Prompt[];
	#seed: number;
	#given: Array<Given | null> = [];
	/** The same test, as it was left when the app last ended in the middle of it. */
	#brokenOff: Paper | undefined;

	constructor(profile: Profile, request: Request) {
		super();
		const {options} = request;
		checkPlayers(options.mode, options.players);
		const {hand, suspended = 0} = deal(profile, request);
		this.request = request;
		this.suspendedCount = suspended;
		this.clock = new Clock(options.time);
		this.#progress = profile.progress;
		this.#schedule = new SessionSchedule(profile, hand, modes[options.mode]);
		this.#grader = sessionGrader({
			cardsOf: new Direction(options).cardsOf,
			acceptedFor: () => [],
			anyPartDecks: new Set(),
			policy: options.grading,
		});
		this.#sheetWith = seed => {
			const cards = seed === request.seed ? hand.cards : deal(profile, {...request, seed}).hand.cards;
			return sheetOf(cards, options.shuffle ? seed : undefined).slice(0, options.limit);
		};
		this.#seed = request.seed;
		this.questions = this.#sheetWith(request.seed);
		const paper = this.#progress.write(log => factOf(log, this.#paperName) as Paper | undefined);
		const isSameTest =
			paper &&
			this.#sheetWith(paper.seed)
				.map(({card}) => card.id)
				.join() === paper.questions.join();
		this.#brokenOff = isSameTest ? paper : undefined;
	}

	get answeredCount(): number {
		return this.#given.filter(Boolean).length;
	}

	/** How many answers `resume` would bring back. */
	get brokenOffCount(): number {
		return this.#brokenOff?.given.filter(Boolean).length ?? 0;
	}

	replyTo(index: number): Reply | undefined {
		return this.#given[index]?.reply;
	}

	/** Takes the place of any earlier answer, and is on disk before this returns. A blank leaves the question open. */
	answer(index: number, reply: Reply): void {
		const question = this.questions[index];
		const before = this.#given[index];
		if (!question || this.result || String(reply) === String(before?.reply ?? '')) return;
		if (before?.event) this.#progress.record({kind: 'undo', card: question.card.id, target: before.event});
		this.#given[index] = isBlank(reply) ? null : this.#marked(question, reply);
		this.#brokenOff = undefined;
		const questions = this.questions.map(({card}) => card.id);
		this.#keep({questions, given: this.#given, seed: this.#seed, taken: this.clock.taken});
		this.changed();
	}

	/** Goes on with the test that was broken off, with the time that it had left. */
	resume(): void {
		const paper = this.#brokenOff;
		if (!paper) return;
		this.#seed = paper.seed;
		this.questions = this.#sheetWith(paper.seed);
		this.#given = paper.given;
		this.clock = new Clock(this.clock.limit, Date.now() - paper.taken);
		this.#brokenOff = undefined;
		this.changed();
	}

	handIn(): Result {
		const {request, clock} = this;
		const answers = this.questions.map((question, index): Answered => {
			const {reply = '', mark = 'unanswered'} = this.#given[index] ?? {};
			const picks = typeof reply === 'string' ? undefined : reply;
			return {...question, guess: picks?.join(', ') ?? String(reply), picks, mark};
		});
		this.result ??= {
			title: request.title,
			mode: modes[request.options.mode].title,
			names: request.options.players ?? [],
			startedAt: clock.startedAt,
			taken: clock.taken,
			limit: clock.limit,
			hasPoints: hasPoints(answers),
			answers,
			remarks: clock.isUp ? [outOfTime] : [],
		};
		if (!this.#brokenOff) this.#keep(undefined);
		return this.result;
	}

	get #paperName(): `test on ${string}` {
		const {decks, title, options} = this.request;
		return `test on ${[decks()[0]?.root, title, options.players].join('\n')}`;
	}

	#keep(paper: Paper | undefined): void {
		this.#progress.write(log => noteFact(log, this.#paperName, paper, {isDurable: true}));
	}

	#marked({card, options}: Prompt, reply: Reply): Given {
		const isTyped = typeof reply === 'string';
		const turn = isTyped ? new Turn(reply, card, this.#grader) : new PickedTurn(reply, card);
		const {isCorrect, verdict, guess} = turn;
		if (isTyped && !options && (verdict.doubt || (isFlipCard(card) && verdict.outcome !== 'right')))
			return {reply, mark: 'to be marked'};
		const rating = !isCorrect ? ratings.again : verdict.outcome === 'slip' ? ratings.hard : ratings.good;
		const event = this.#progress.record({
			kind: 'answer',
			card: card.id,
			mode: this.request.options.mode,
			guess: guess.slice(0, longestStoredGuess),
			correct: isCorrect,
			// A card that is typed elsewhere is not recalled by picking it.
			rating: !options || needsOptions(card) ? rating : undefined,
			...this.#schedule.circumstancesOf(turn),
		});
		return {reply, mark: isCorrect ? 'right' : 'wrong', event};
	}
}
