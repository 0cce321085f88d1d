import {randomInt} from 'node:crypto';
import {CardList} from '../../../catalogue/card-list.js';
import {FolderReview} from '../../../catalogue/folder-review.js';
import type {Readiness} from '../../../catalogue/topics/readiness.js';
import type {Topic} from '../../../catalogue/topics/topic.js';
import type {DeckFile} from '../../../decks/deck-file.js';
import {seededRandom} from '../../../model/random.js';
import {usualLength} from '../../../play/game-options.js';
import {GameSession} from '../../../play/game-session.js';
import {drillRequestFor, requestFor} from '../../../play/request.js';
import {Sitting} from '../../../play/sitting.js';
import type {Change} from '../../../progress/card-changes.js';
import {UserError} from '../../../support/errors.js';
import {excerpt} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {useChanges} from '../../hooks/use-changes.js';
import type {bind} from '../../keymap.js';
import {afterConfirming, type Route, routeFor} from '../../routes.js';

/** `Acid and base`, or `Acid and base and 2 more`. */
function nameFor([first, ...others]: readonly Topic[]): string {
	const name = excerpt(first?.name.replaceAll('_', ' ').replace(/^#+/, '') ?? '', 30);
	return others.length > 0 ? `${name} and ${others.length} more` : name;
}

/** The keys that act on the selected topic, or on the ticked ones. */
export function useTopicActions(
	readiness: Readiness,
	topic: Topic | undefined,
	ticked: readonly Topic[],
	onExamSet: () => void,
): Parameters<typeof bind<'Readiness'>>[1] {
	const {catalogue, profile, presets, open} = useApp();
	const {note, takeBack} = useChanges();
	const setExam = (topics: readonly Topic[]): void => {
		const old = topics[0]?.exam;
		const search = old?.search ?? readiness.searchFor(topics);
		const onChange = (change: Change): void => {
			onExamSet();
			note(change);
		};
		open({
			screen: 'exam',
			readiness,
			name: old?.name ?? nameFor(topics),
			search,
			cards: readiness.cardsFoundBy(search),
			old,
			onChange,
		});
	};
	const forTicked = ticked.length > 0 && {label: 'exam on ticked', run: () => setExam(ticked)};
	const sit = (chosen: readonly Topic[]): void => {
		const {seed = randomInt(2 ** 31), limit = usualLength, grading, time, players} = presets;
		const {cards, topics} = readiness.testOn(chosen, limit, seededRandom(seed));
		if (cards.length === 0) throw new UserError('All its cards are suspended. + resumes them.');
		const options = {
			mode: 'test',
			shuffle: true,
			seed,
			grading,
			time,
			players: players?.length === 1 ? players : undefined,
		} as const;
		const testOn = (decks: readonly DeckFile[]): Route => {
			const request = requestFor(decks, options, new Set(cards.map(({id}) => id)));
			const sitting = new Sitting(profile, {...request, title: nameFor(chosen)});
			return {screen: 'test', sitting, onTopics: {readiness, topics}};
		};
		const paths = new Set(cards.map(({file}) => file.path));
		open(
			afterConfirming(
				[...paths].map(path => catalogue.reopen(path)),
				catalogue,
				testOn,
			),
		);
	};
	const tested = ticked.length > 0 ? ticked : topic && [topic];
	const test = tested && (() => sit(tested));
	if (!topic) return {takeBack, exam: forTicked, test};

	const {exam} = topic;
	const drill = (): void => {
		const unconfirmed = readiness.decksOf(topic).filter(deck => deck.hasDoubt);
		const start = (): ReturnType<typeof routeFor> => {
			if (unconfirmed.length > 0) readiness.reload();
			const cards = readiness.drillOf(topic);
			if (cards.length === 0) throw new UserError('None of its cards can be asked today. + resumes suspended ones.');
			const options = {mode: 'review', seed: presets.seed, grading: presets.grading, time: presets.time} as const;
			return routeFor(
				new GameSession(
					profile,
					drillRequestFor(new FolderReview(catalogue, profile.progress), options, topic.name, cards),
				),
			);
		};
		open(
			afterConfirming(
				unconfirmed.map(({path}) => catalogue.reopen(path)),
				catalogue,
				start,
			),
		);
	};
	const browse = (): void => {
		const decks = readiness.decksOf(topic).map(({path}) => catalogue.reopen(path));
		open({screen: 'browser', list: new CardList(decks, catalogue, profile), query: topic.search});
	};
	const resume = (): void => note(readiness.change('resume', topic));
	return {
		drill,
		test,
		browse: topic.cards + topic.suspended > 0 && browse,
		exam: forTicked || {label: exam ? 'change' : 'exam', run: () => setExam([topic])},
		remove: exam && (() => note(readiness.removeExam(exam))),
		resume: topic.suspended > 0 && resume,
		suspend: topic.cards > 0 ? () => note(readiness.change('suspend', topic)) : {label: undefined, run: resume},
		takeBack,
	};
}
