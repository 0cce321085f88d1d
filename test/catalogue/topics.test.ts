import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {Readiness} from '../../source/catalogue/topics/readiness.js';
import {formatDay, today} from '../../source/support/day.js';
import {lectures} from '../support/lectures.js';
import {counted, openProfile, playThrough, skipDays, startGame, statsAt} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

function mapOf(folder, profile, scope = {folder: ''}) {
	const readiness = new Readiness(scope, new Catalogue(folder, profile), profile);
	const topic = name =>
		[...readiness.topics.exams, ...readiness.topics.decks.descendants(), ...readiness.topics.tags.descendants()].find(
			each => each.name === name,
		);
	return {readiness, topic};
}

const exam = (name, days, search) => ({name, day: formatDay(today() + days), search});
const withExams = (count, exams, rest) =>
	scratch({'step.md': lectures(count), '.flashcards.json': JSON.stringify({exams, ...rest})});
const topicsIn = questions => [...new Set(questions.map(question => question.split(' ')[0]))];

test('a card counts once in each topic above it, and the search of a row finds just its cards', () => {
	const folder = scratch({
		'a/one.md': '# Drugs\nQ: q1\nA: a\nTags: Step::Renal Step::Heart\n\nQ: q2\nA: a\nTags: Step::renal::Acid,_base\n',
		'a/two.md': '# Drugs\nQ: q1\nA: a\nTags: Heart\n\n# Odd (one) *\nQ: q3\nA: a\n',
		'b.csv': 'q4,a,Drugs\n',
	});
	const {readiness, topic} = mapOf(folder, openProfile());
	expect(topic('Step').cards).toBe(2);
	expect(topic('a').cards).toBe(3);
	for (const each of [...readiness.topics.decks.descendants(), ...readiness.topics.tags.descendants()])
		expect(readiness.cardsFoundBy(each.search), each.search).toHaveLength(each.cards);
});

test('suspending a folder leaves alone a deck beside it that has its name', () => {
	const folder = scratch({
		'cell biology/one.md': 'Q: q1\nA: a\n',
		'cell biology/deep/two.md': 'Q: q2\nA: a\n',
		'cell biology.md': 'Q: q3\nA: a\n',
		'titled.md': '---\ntitle: Cell biology\n---\nQ: q4\nA: a\n',
	});
	const profile = openProfile();
	const {readiness} = mapOf(folder, profile);
	const inner = readiness.topics.decks.children.find(({kind}) => kind === 'folder');
	readiness.change('suspend', inner);
	expect(statsAt(profile, folder)).toMatchObject({cards: 4, suspended: 2});
});

test('recall counts an unseen card as 0, fades with the days, and leaves suspended cards out', () => {
	const folder = scratch({'step.md': lectures(10)});
	const profile = openProfile();
	playThrough(startGame(profile, folder, {limit: 10}));
	const {readiness, topic} = mapOf(folder, profile);
	expect(topic('Renal').recall).toBe(0.5);
	readiness.change('suspend', topic('Diuretics'));
	expect(topic('Renal')).toMatchObject({cards: 10, suspended: 10, recall: 1});
	expect(statsAt(profile, folder)).toMatchObject({cards: 30, new: 10, suspended: 10});
	skipDays(20);
	expect(mapOf(folder, profile).topic('Renal').recall).toBeLessThan(0.8);
});

test('a drill has all the cards of its topic, the weakest first', () => {
	const folder = scratch({'step.md': lectures(3)});
	const profile = openProfile();
	playThrough(startGame(profile, folder, {limit: 1}));
	skipDays(1);
	playThrough(startGame(profile, folder, {limit: 1}));
	skipDays(1);
	const {readiness, topic} = mapOf(folder, profile);
	expect(readiness.drillOf(topic('Acid_base')).map(card => card.question)).toEqual(['Acid 2?', 'Acid 0?', 'Acid 1?']);
});

test('two weeks of an exam on one lecture bring it to the goal, while the others go on at their own pace', () => {
	const folder = withExams(60, [exam('Valves', 14, '#Valves')], {newPerDay: 2});
	const profile = openProfile();
	const forecast = mapOf(folder, profile).topic('Valves').recallOnTheDay;
	for (let day = 0; day < 14; day++) {
		playThrough(startGame(profile, folder));
		skipDays(1);
	}
	const {topic} = mapOf(folder, profile);
	expect(forecast).toBeGreaterThan(0.9);
	expect(topic('Heart').recall).toBeGreaterThan(0.9);
	expect(topic('Renal').recallOnTheDay).toBeUndefined();
	expect(statsAt(profile, folder).new).toBe(120 - 14 * 2);
});

test('the nearer exam comes first, and has the cards that are in both', () => {
	const folder = withExams(20, [exam('Finals', 30, '#Renal'), exam('Quiz', 4, '#Diuretics')], {newPerDay: 0});
	const profile = openProfile();
	expect(statsAt(profile, folder).exams).toMatchObject([
		{name: 'Quiz', cards: 20},
		{name: 'Finals', cards: 20},
	]);
	const {queue} = counted(folder, profile).all;
	const asked = playThrough(startGame(profile, folder));
	expect(topicsIn(asked)).toEqual(['Diuretics', 'Acid']);
	expect(new Set(asked).size).toBe(queue.length);
});

test('after its day, an exam is gone from the map and the plan', () => {
	const folder = withExams(5, [exam('Quiz', 1, '#Valves')]);
	skipDays(2);
	const profile = openProfile();
	expect(mapOf(folder, profile).readiness.topics.exams).toEqual([]);
	expect(statsAt(profile, folder).exam).toBeUndefined();
});

test('an exam that is set from one deck’s map leaves out the same tag in another deck', () => {
	const folder = scratch({'step.md': lectures(2), 'other.md': 'Q: x\nA: y\nTags: Step::Heart\n'});
	const profile = openProfile();
	const {readiness, topic} = mapOf(folder, profile, {path: join(folder, 'step.md')});
	readiness.setExam(exam('Heart', 9, readiness.searchFor([topic('Heart'), topic('Valves')])), false);
	expect(statsAt(profile, folder).exam.cards).toBe(2);
});

test('setting an exam keeps the rest of the settings file, and taking it back suspends its cards again', () => {
	const folder = scratch({'step.md': lectures(2), '.flashcards.json': '{\n  // mine\n  "newPerDay": 5\n}\n'});
	const profile = openProfile();
	const {readiness, topic} = mapOf(folder, profile);
	readiness.change('suspend', topic('Valves'));
	const change = readiness.setExam(exam('Heart', 9, '#Heart'), true);
	expect(readFileSync(join(folder, '.flashcards.json'), 'utf8')).toMatch(/\/\/ mine.*"newPerDay": 5.*"#Heart"/s);
	expect(statsAt(profile, folder).suspended).toBe(0);
	change.undo();
	expect(statsAt(profile, folder)).toMatchObject({suspended: 2, exam: undefined});
});

test('an exam with a mistake in its search is told of, and covers nothing', () => {
	const folder = withExams(2, [exam('Quiz', 5, '(#Valves')]);
	const profile = openProfile();
	expect(statsAt(profile, folder).exam).toBeUndefined();
	expect(profile.settingsFiles.problems.join()).toContain('the search of the exam "Quiz" has a mistake');
});
