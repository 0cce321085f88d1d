import {onTestFinished, vi} from 'vitest';
import {requestFor} from '../../source/session/deal.js';
import {Shelf} from '../../source/session/shelf.js';
import {Sitting} from '../../source/session/sitting.js';
import {Workspace} from '../../source/session/workspace.js';

export function openWorkspace(home = process.env.FLASHCARDS_HOME, saves = true) {
	const workspace = new Workspace(home, saves);
	onTestFinished(() => workspace.progress.close());
	return workspace;
}

export const decksAt = (workspace, path) => new Shelf(path, workspace).openAll();

export function sit(workspace, path, options = {}) {
	return new Sitting(workspace, requestFor(decksAt(workspace, path), {mode: 'review', seed: 1, ...options}));
}

/** Answers every card of a sitting right, and returns their questions. */
export function playThrough(sitting) {
	while (sitting.step.prompt) sitting.takeTurn(sitting.step.prompt.card.answer);
	return sitting.turns.map(turn => turn.card.question);
}

export const statsAt = (workspace, path) => workspace.statistics(decksAt(workspace, path));

export function skipDays(days) {
	const now = Date.now();
	vi.useFakeTimers({toFake: ['Date']});
	vi.setSystemTime(now + days * 86_400_000);
}
