// The folders, categories and tags of some decks as trees, with the recall of each.

import {sortBy} from 'es-toolkit';
import type {CardId} from '../../model/card-id.js';
import type {IndexedDeck} from '../../progress/index/deck-index.js';
import {deckPathFrom} from '../../progress/index/finder.js';
import {type TopicFacts, topicFactsOf} from '../../progress/index/topic-facts.js';
import type {Progress} from '../../progress/progress.js';
import {percentOf} from '../../progress/statistics/statistics.js';
import {examOf} from '../../schedule/card-state.js';
import {groupBy} from '../../support/collections.js';
import {sortKey} from '../../support/text.js';
import type {Selection} from '../selection.js';
import {type CountedCard, Topic} from './topic.js';

/** `decks` has the folders, the decks and each one's categories. `categories` has those of all the decks as one. */
export type Topics = {exams: Topic[]; decks: Topic; categories: Topic; tags: Topic};

function topicOfDeck(root: Topic, deck: IndexedDeck, opened: string): Topic {
	const names = deckPathFrom(opened, deck.path).split('/');
	const file = names.pop() as string;
	const folder = names.reduce(
		(topic, name, depth) => topic.child('folder', name, names.slice(0, depth + 1).join('/'), `${name}/`),
		root,
	);
	return folder.child('deck', deck.title ?? file.replace(/\.[^.]*$/, ''), [...names, file].join('/'), file);
}

/** Gives how a card counts, by its place among the facts. */
function counterFor(
	{today, enrolment, examPlan}: Selection,
	{cards}: TopicFacts,
): (place: number, file: IndexedDeck) => CountedCard {
	const plans = new Map(examPlan().exams.map(plan => [plan.pool, plan]));
	let number = 0;
	return (place, file) => {
		const id = cards.ids[place] as CardId;
		if (id !== cards.ids[place - 1]) number++;
		const stability = cards.stabilities[place] as number;
		const recallOn = (day: number): number =>
			stability > 0 ? today.scheduler.recall(stability, day - (cards.lastDays[place] as number)) : 0;
		const plan = plans.size > 0 ? plans.get(examOf({id, file}, today.day, enrolment())?.pool ?? '') : undefined;
		return {
			number,
			isSuspended: cards.suspended[place] === 1,
			recall: cards.known[place] ? recallOn(today.day) : 0,
			recallOnTheDay: plan?.recallFrom(recallOn(plan.day)),
		};
	};
}

export function topicsOf(selection: Selection, opened: string, progress: Progress): Topics {
	const facts = progress.query(index => topicFactsOf(index, selection.decks));
	const topics = {
		decks: new Topic('folder', 'All decks'),
		categories: new Topic('folder', 'Categories'),
		tags: new Topic('tags', 'Tags'),
	};
	const exams = selection.exams.comingFor(selection.decks).map(exam => {
		const topic = Object.assign(new Topic('exam', exam.name, exam.pool), {exam});
		return {topic, members: selection.exams.membersOf(exam)};
	});

	const byDeck = groupBy(facts.categories, ([deck]) => deck);
	const places = new Map<number, {file: IndexedDeck; inDeck: Topic; inAll: Topic}>();
	for (const file of selection.decks) {
		const deck = topicOfDeck(topics.decks, file, opened);
		for (const [, category, rows] of byDeck.get(file.id) ?? []) {
			const place = {
				file,
				inDeck: deck.descendant('category', category),
				inAll: topics.categories.descendant('category', category),
			};
			for (const row of rows) places.set(row, place);
		}
	}
	const tagNames = new Map(facts.tagNames);
	const topicsByTag = new Array<Topic | undefined>(tagNames.size + 1);

	const counted = counterFor(selection, facts);
	for (const [index, row] of facts.cards.rows.entries()) {
		const place = places.get(row);
		if (!place) continue;
		const card = counted(index, place.file);
		place.inDeck.count(card);
		place.inAll.count(card);
		for (const id of facts.cards.tags[index] ?? []) {
			topicsByTag[id] ??= topics.tags.descendant('tag', tagNames.get(id) ?? '');
			topicsByTag[id].count(card);
		}
		for (const {topic, members} of exams) if (members.has(facts.cards.ids[index] as CardId)) topic.count(card);
	}
	return {...topics, exams: exams.map(({topic}) => topic)};
}

/** Tags have no order of their own, so they go by name. */
export function childrenOf({kind, children}: Topic): readonly Topic[] {
	const isOfTags = kind === 'tags' || kind === 'tag';
	if (isOfTags)
		return sortBy(
			children.map(topic => ({topic, key: sortKey(topic.name)})),
			['key'],
		).map(({topic}) => topic);
	// A deck's only category says nothing.
	return kind === 'deck' && children.length === 1 ? (children[0] as Topic).children : children;
}

/** As `stats --json` gives them: each category and tag by its whole path, and its recall today in percent. */
export function describeTopics({
	categories,
	tags,
}: Topics): Array<{topic: string; cards: number; recall: number; suspended?: number}> {
	const inOrder = (topic: Topic): Topic[] => childrenOf(topic).flatMap(child => [child, ...inOrder(child)]);
	return [...inOrder(categories), ...inOrder(tags)].map(({path, cards, recall = 0, suspended}) => ({
		topic: path,
		cards,
		recall: percentOf(recall),
		suspended: suspended || undefined,
	}));
}
