import {onTestFinished, vi} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {statisticsIn} from '../../source/catalogue/counts.js';
import {Overview} from '../../source/catalogue/overview.js';
import {Profile} from '../../source/catalogue/profile.js';
import {GameSession} from '../../source/play/game-session.js';
import {requestFor} from '../../source/play/request.js';

export function openProfile(home = process.env.FLASHCARDS_HOME, saves = true) {
	const profile = new Profile(home, {saves});
	onTestFinished(() => profile.progress.close());
	return profile;
}

export const decksAt = (profile, path) => new Catalogue(path, profile).openAll();

export function startGame(profile, path, options = {}) {
	return new GameSession(profile, requestFor(decksAt(profile, path), {mode: 'review', seed: 1, ...options}));
}

/** Answers every card of a session right, and returns their questions. */
export function playThrough(session) {
	while (session.step.prompt) session.takeTurn(session.step.prompt.card.answer);
	return session.turns.map(turn => turn.card.question);
}

export const statsAt = (profile, path) => statisticsIn(new Catalogue(path, profile), profile.progress);

export function skipDays(days) {
	const now = Date.now();
	vi.useFakeTimers({toFake: ['Date']});
	vi.setSystemTime(now + days * 86_400_000);
}

/** A catalogue and its overview, which has done all that the picker has it do. */
export function counted(folder, profile) {
	const catalogue = new Catalogue(folder, profile);
	const overview = new Overview(catalogue, profile);
	overview.work(Number.POSITIVE_INFINITY);
	return {
		catalogue,
		overview,
		all: overview.folders.get(''),
		decks: catalogue.items.map(item => overview.figuresOf(item)),
	};
}
