import fc from 'fast-check';
import {expect, test} from 'vitest';
import {steps} from '../../source/games/learn.js';
import {defaultScheduler} from '../../source/schedule/fsrs.js';
import {flashcards} from '../support/command.js';
import {counted, openProfile, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const words = (count, settings = '') =>
	scratch({'words.csv': settings + Array.from({length: count}, (_, n) => `q${n},a${n}\n`).join('')});

const lesson = (folder, profile = openProfile(), options) => startGame(profile, folder, {mode: 'learn', ...options});

/** Plays on until the lesson ends, or for so many turns. Returns the prompts. */
function learn(session, {turns = 999, misses = () => false} = {}) {
	const prompts = [];
	while (session.step.prompt && prompts.length < turns) {
		const {prompt} = session.step;
		session.takeTurn(prompt.isShowing || misses(prompt, prompts.length) ? '' : prompt.card.answer);
		prompts.push(prompt);
	}
	return prompts;
}

const stepsOf = (prompts, question) => prompts.filter(({card}) => card.question === question).map(({step}) => step);

test('each card is shown, picked, typed, and typed again after a longer gap', () => {
	const prompts = learn(lesson(words(30)));
	const own = prompts.flatMap((prompt, turn) => (prompt.card.question === 'q0' ? {...prompt, turn} : []));
	expect(own).toMatchObject([
		{isShowing: true},
		{options: expect.arrayContaining(['a0']), isPractice: true},
		{options: undefined, isPractice: true},
		{options: undefined, isPractice: false},
	]);
	expect(own[3].turn - own[2].turn).toBeGreaterThan(own[2].turn - own[1].turn);
	expect(new Set(prompts.map(({card}) => card)).size).toBe(10);
});

test('a miss steps a card back, and "I know this" leaves only the last step', () => {
	const session = lesson(words(6));
	session.judge('', true, false);
	let hasMissed = false;
	const misses = ({card, step}) => {
		const isNow = !hasMissed && card.question === 'q1' && step === steps.recall;
		hasMissed ||= isNow;
		return isNow;
	};
	const prompts = learn(session, {misses});
	expect(stepsOf(prompts, 'q0')[0]).toBe(steps.recall);
	expect(stepsOf(prompts, 'q1')).toEqual([0, 1, 2, 3, 2, 3]);
});

test('whatever is missed, the goal stays, few cards are begun at once, and none comes twice running', () => {
	fc.assert(
		fc.property(fc.integer({min: 2, max: 9}), fc.boolean(), fc.uniqueArray(fc.nat(40)), (count, bothWays, missed) => {
			const session = lesson(words(count), openProfile(scratch(), false), {bothWays});
			const total = count * (bothWays ? 2 : 1);
			const prompts = learn(session, {misses: (_, turn) => missed.includes(turn)});
			expect(session.step).toMatchObject({prompt: undefined, length: total, done: total});
			expect(prompts.filter(({card}, turn) => card === prompts[turn - 1]?.card)).toEqual([]);
			expect(prompts.slice(0, 5).some(({isShowing}) => !isShowing)).toBe(true);
		}),
		{numRuns: 30},
	);
});

test('the other direction follows in the same sitting, once the first is learnt', () => {
	const folder = words(3, '# reverse: true\n');
	const profile = openProfile();
	const prompts = learn(lesson(folder, profile));
	const questions = prompts.map(({card}) => card.question);
	expect(stepsOf(prompts, 'a0').slice(0, 3)).toEqual([steps.pick, steps.type, steps.recall]);
	expect(questions.indexOf('a0')).toBeGreaterThan(
		prompts.findIndex(({card, step}) => card.question === 'q0' && step === steps.recall),
	);
	expect(prompts[questions.indexOf('a0')].options.toSorted()).toEqual(['q0', 'q1', 'q2']);
	expect(statsAt(profile, folder).new).toBe(0);
});

test('a lesson that is left goes on from its steps, and those with help put nothing on the schedule', () => {
	const folder = words(12);
	const profile = openProfile();
	const first = lesson(folder, profile);
	while (first.step.prompt.step !== steps.recall) learn(first, {turns: 1});
	expect(statsAt(profile, folder)).toMatchObject({new: 12, categories: [{known: 0}]});
	skipDays(1);
	expect(lesson(folder, profile).step.prompt).toMatchObject({card: {question: 'q0'}, step: steps.recall});
});

test('a learnt card is due within three days, whatever the parameters, and counts as one of the day’s new cards', () => {
	const folder = words(30, '# retention: 0.75\n');
	const profile = openProfile();
	const weights = defaultScheduler.parameters.with(2, 30).with(3, 60);
	profile.progress.record({kind: 'parameters', weights, reviews: 0, before: 0, after: 0});
	profile.progress.require(log => log.bringUpToDate());
	learn(lesson(folder, profile));
	expect(counted(folder, profile).all.today).toEqual({due: 0, new: 10});
	skipDays(3);
	expect(statsAt(profile, folder)).toMatchObject({due: 10, new: 20});
	expect(lesson(folder, profile).step.prompt.card.question).toBe('q10');
});

test('a long answer is not picked, and one gap of a text is taught at a time', () => {
	const prompts = learn(
		lesson(scratch({'a.md': `Q: why\nA: ${'because it is so '.repeat(4)}\n\nC: [Lima] is in [Peru].\n\nQ: a\nA: b\n`})),
	);
	expect(stepsOf(prompts, 'why').slice(0, 3)).toEqual([steps.show, steps.type, steps.recall]);
	expect(prompts.some(({card}) => card.answer === 'Peru')).toBe(false);
});

test('in plain play, a showing takes no line', () => {
	const folder = scratch({'a.csv': 'question,answer,note\ndog,perro,masculine\n'});
	const {stdout} = flashcards([folder, '--mode', 'learn'], {input: 'perro\nperro\n'});
	expect(stdout).toContain('New card: dog\nThe answer is: perro\nNote: masculine\n');
	expect(stdout).toMatch(/You learnt 1 card\..*2 correct guesses out of 2.*first review .* in 2 days/s);
	expect(flashcards([folder, '--mode', 'learn']).stdout).toContain('No new cards are left to learn');
});
