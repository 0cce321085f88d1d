import {bestRound} from '../catalogue/deck-summary.js';
import type {Profile} from '../catalogue/profile.js';
import {type Board, modes} from '../games/modes.js';
import {createGrader} from '../grading/grader.js';
import type {Grader} from '../grading/verdict.js';
import type {Card, CardFile} from '../model/card.js';
import type {CardId} from '../model/card-id.js';
import {reverseCard} from '../model/cards-of.js';
import type {Game, Step} from '../model/game.js';
import {scoreOf} from '../model/score.js';
import {decidedTurn, Turn} from '../model/turn.js';
import {nextReviewDay} from '../progress/card-state.js';
import type {Day} from '../progress/day.js';
import type {Rating} from '../progress/events.js';
import type {Studied} from '../progress/review-queue.js';
import {memoize, uniqueBy} from '../support/collections.js';
import {deal, type Request} from './deal.js';
import {RecordedTurn} from './recorded-turn.js';

/** What a session takes over from the one before it. */
type Sequel = {retry?: {cards: Studied[]; of: Request}; justSeen?: ReadonlySet<CardId>};

const gameSampleSize = 7;

/** One game being played: its cards, its turns, and their record in the log. */
export class GameSession {
	readonly request: Request;
	readonly suspendedCount: number;
	readonly startedAt = Date.now();
	readonly answers: RecordedTurn[] = [];
	game: Game<Board>;
	step: Step<Board>;
	readonly #profile: Profile;
	readonly #sequel: Sequel;
	readonly #suspended = new Set<Card>();
	#dealt: Map<Card, Studied>;

	constructor(profile: Profile, request: Request, sequel: Sequel = {}) {
		const {cards, suspended} = sequel.retry ? {cards: sequel.retry.cards, suspended: 0} : deal(profile, request);
		this.request = request;
		this.suspendedCount = suspended;
		this.#profile = profile;
		this.#sequel = sequel;
		this.#dealt = new Map(cards.map(dealt => [dealt.card, dealt]));
		this.game = this.#createGame();
		this.step = this.game.stepAfter([]);
	}

	/** The game that was asked for, which a retry of its misses is not. */
	get original(): Request {
		return this.#sequel.retry?.of ?? this.request;
	}

	get turns(): Turn[] {
		return this.answers.map(answer => answer.turn);
	}

	/** Right answers in a row, without a hint. */
	get streak(): number {
		return this.answers.length - 1 - this.answers.findLastIndex(({turn, wasHinted}) => !turn.isCorrect || wasHinted);
	}

	/** The first miss of each card. */
	get misses(): Turn[] {
		return uniqueBy(
			this.turns.filter(turn => !turn.isCorrect),
			turn => turn.card,
		);
	}

	takeTurn(guess: string, wasHinted = false): Turn {
		const {card, options} = this.#prompt;
		// Two options may be a slip apart, so one that is picked is not graded.
		const isPicked = options?.includes(guess);
		return this.#record(
			isPicked ? decidedTurn(guess, card, guess === card.answer) : new Turn(guess, card, this.#grader),
			{wasHinted},
		);
	}

	/** For a flip card, which the learner judges. */
	judge(guess: string, isCorrect: boolean, wasHinted: boolean, rating?: Rating): Turn {
		return this.#record(decidedTurn(guess, this.#prompt.card, isCorrect), {wasHinted, rating, isJudged: true});
	}

	/** Changes the last answer, and lets the game follow. */
	amend(change: (answer: RecordedTurn) => void): void {
		const answer = this.answers.at(-1);
		if (answer) change(answer);
		this.#advance();
	}

	undo(): void {
		const answer = this.answers.pop();
		answer?.undo();
		if (answer && this.isSuspended(answer.turn.card)) this.toggleSuspended(answer.turn.card);
		this.#advance();
	}

	isSuspended(card: Card): boolean {
		return this.#suspended.has(card);
	}

	toggleSuspended(card: Card): void {
		const wasSuspended = this.#suspended.delete(card);
		if (!wasSuspended) this.#suspended.add(card);
		this.#profile.progress.record({kind: wasSuspended ? 'resume' : 'suspend', card: card.id});
		this.#advance();
	}

	/** Whether answers to the card move its schedule. */
	isScheduled(card: Card): boolean {
		return this.request.options.mode === 'review' || !!this.#dealtOf(card).state?.schedule;
	}

	nextReview(card: Card): Day | undefined {
		const {progress, settings} = this.#profile;
		if (!progress.saves || progress.failure) return undefined;
		return nextReviewDay(
			progress.read(log => log.statesOf([card.id])[0]),
			settings.retention,
		);
	}

	/** The card the way round that its deck has it. */
	writtenForm(card: Card): Card {
		return this.request.options.reverse ? reverseCard(card) : card;
	}

	/** Plays on with the edited forms of cards, given by their old ids. The last guess is graded again. */
	replaceCards(edits: ReadonlyMap<CardId, Card>): void {
		const editOf = memoize((card: Card) => {
			const edited = edits.get(this.writtenForm(card).id);
			return edited && this.#profile.study([this.writtenForm(edited)])[0];
		});
		const dealt = [...this.#dealt.values()].map(old => editOf(old.card) ?? old);
		this.#dealt = new Map(dealt.map(studied => [studied.card, studied]));
		for (const card of [...this.#suspended]) this.#suspended.add(editOf(card)?.card ?? card);
		this.game = this.#createGame();
		for (const answer of this.answers) {
			const {guess, card, verdict} = answer.graded;
			const edited = editOf(card)?.card;
			if (!edited) continue;
			const isRegraded = answer === this.answers.at(-1) && !answer.isJudged && card.answer !== edited.answer;
			answer.regrade(new Turn(guess, edited, isRegraded ? this.#grader : () => verdict));
		}
		this.#advance();
	}

	/** Records a game that was played to its end, and returns whether it is the best round of its deck so far. */
	finish(): boolean {
		const {decks, options} = this.request;
		const [deck] = decks;
		if (this.step.prompt || this.answers.length === 0 || this.#sequel.retry || !deck || decks.length > 1) return false;
		const {progress} = this.#profile;
		const {correct, total, percent} = scoreOf(this.turns);
		const best = bestRound(deck, progress.read(log => log.games()) ?? []);
		const cards = this.turns.slice(0, gameSampleSize).map(({card}) => this.writtenForm(card).id);
		progress.record({kind: 'game', mode: options.mode, cards, correct, total});
		return options.mode === 'round' && best !== undefined && percent > best;
	}

	/** The missed cards again, as a plain round unless they were multiple choice. */
	retryMissed(): GameSession {
		const {options} = this.request;
		const request = {
			...this.request,
			options: {...options, mode: options.mode === 'choice' ? options.mode : 'round', limit: undefined},
		} as const;
		const cards = this.misses.map(({card}) => this.#dealtOf(card));
		return new GameSession(this.#profile, request, {retry: {cards, of: this.original}, justSeen: this.#seen()});
	}

	/** Another game with the next seed. The answers just seen don't count as recalled in it. */
	again(changes: Partial<Request>): GameSession {
		const request = {...this.original, seed: this.original.seed + 1, isExtra: false, ...changes};
		return new GameSession(this.#profile, request, {justSeen: this.#seen()});
	}

	get #prompt(): NonNullable<Step['prompt']> {
		if (!this.step.prompt) throw new Error('The game is over.');
		return this.step.prompt;
	}

	/** A deck's cards the way round they are played. */
	readonly #cardsOf = memoize((deck: CardFile) =>
		this.request.options.reverse ? deck.cards.map(reverseCard) : deck.cards,
	);

	readonly #graderOf = memoize((deck: CardFile) => createGrader(this.#cardsOf(deck), this.request.options.grading));

	readonly #grader: Grader = (guess, gradable) => {
		const {card, state} = this.#dealtOf(gradable as Card);
		const justAccepted = this.answers.filter(answer => answer.isAccepted && answer.turn.card === card);
		const accepted = [...(state?.accepted ?? []), ...justAccepted.map(answer => answer.turn.guess)];
		const {question, answer, back, category, rules} = card;
		return this.#graderOf(card.origin.file)(guess, {
			question,
			answer,
			back,
			category,
			rules,
			also: [...card.also, ...accepted],
		});
	};

	#dealtOf(card: Card): Studied {
		return this.#dealt.get(card) as Studied;
	}

	#hasSeen(id: CardId): boolean {
		return this.#sequel.justSeen?.has(id) || this.answers.some(answer => answer.card === id);
	}

	#seen(): Set<CardId> {
		return new Set([...(this.#sequel.justSeen ?? []), ...this.answers.map(answer => answer.card)]);
	}

	#createGame(): Game<Board> {
		return modes[this.request.options.mode].create({
			cards: [...this.#dealt.keys()],
			limit: this.request.options.limit,
			seed: this.request.seed,
			grader: this.#grader,
			deckOf: card => this.#cardsOf(card.origin.file),
			isSuspended: card => this.isSuspended(card),
		});
	}

	#record(turn: Turn, given: {wasHinted: boolean; rating?: Rating; isJudged?: boolean}): Turn {
		const {mode} = this.request.options;
		const {id} = turn.card;
		// Review mode asks a miss again on purpose, and FSRS expects such same-day answers.
		const isRecall = mode === 'review' || (mode !== 'choice' && !this.#hasSeen(id));
		this.answers.push(new RecordedTurn(this.#profile.progress, {turn, card: id, mode, isRecall, ...given}));
		this.#advance();
		return turn;
	}

	#advance(): void {
		this.step = this.game.stepAfter(this.turns);
	}
}
