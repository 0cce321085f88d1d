import {sumBy} from 'es-toolkit';
import {replaceExam} from '../../decks/settings/folder-settings.js';
import type {CardOutline} from '../../model/card.js';
import type {ExamSetting, TopicExam} from '../../model/deck-settings.js';
import type {Random} from '../../model/random.js';
import {type Change, type ChangeName, changeCards, followedBy} from '../../progress/card-changes.js';
import type {IndexedDeck} from '../../progress/index/deck-index.js';
import {factOf, noteFact} from '../../progress/local-facts.js';
import {type Countable, distinct, isBuried, recallNow} from '../../schedule/card-state.js';
import {type ExamOutlook, nearestOf} from '../../schedule/exam/plan.js';
import {parseSearch, type Search} from '../../search/parse.js';
import {formatDay} from '../../support/day.js';
import {UserError} from '../../support/errors.js';
import {Store} from '../../support/store.js';
import {plural} from '../../support/text.js';
import type {Catalogue, Scope} from '../catalogue.js';
import type {Profile} from '../profile.js';
import type {Selection} from '../selection.js';
import {sampleAcross, type TestedTopic} from './sample.js';
import type {Topic} from './topic.js';
import {childrenOf, type Topics, topicsOf} from './topics.js';

const settingOf = ({name, day, search}: TopicExam): ExamSetting => ({name, day: formatDay(day), search});

function searchIn(text: string): Search {
	const {search, mistake} = parseSearch(text);
	if (mistake) throw new UserError(mistake);
	return search;
}

/** The readiness map of a row of the picker, and what can be done from it. */
export class Readiness extends Store {
	topics: Topics;
	nearestExam: ExamOutlook | undefined;
	/** The share that was right in the last test on each topic, by its key. */
	lastTests: Record<string, number>;
	readonly #catalogue: Catalogue;
	readonly #profile: Profile;
	readonly #scope: Scope;
	#selection: Selection;

	constructor(scope: Scope, catalogue: Catalogue, profile: Profile) {
		super();
		this.#catalogue = catalogue;
		this.#profile = profile;
		this.#scope = scope;
		this.lastTests = profile.progress.read(log => factOf(log, `tests in ${catalogue.folder}`)) ?? {};
		this.#selection = catalogue.select(scope);
		this.topics = this.#count();
	}

	/** The innermost folder or deck that holds all its cards. */
	get top(): Topic {
		let top = this.topics.decks;
		while (top.kind === 'folder' && top.children.length === 1) top = top.children[0] as Topic;
		return top;
	}

	readonly reload = (): void => {
		this.#catalogue.refresh();
		this.#selection = this.#catalogue.select(this.#scope);
		this.topics = this.#count();
		this.changed();
	};

	/** A search that finds just the cards of these topics in the whole opened folder. */
	searchFor(topics: readonly Topic[]): string {
		const chosen = new Set(topics);
		const isCovered = ({parent}: Topic): boolean => !!parent && (chosen.has(parent) || isCovered(parent));
		const terms = topics.filter(topic => !isCovered(topic)).map(topic => topic.search);
		const either = terms.includes('') ? '' : terms.join(' or ');
		const isWholeFolder = this.#selection.decks.length === this.#catalogue.select().decks.length;
		const needsDeck = !isWholeFolder && topics.some(({kind}) => kind === 'tag' || kind === 'tags');
		return needsDeck && either !== '' ? `${this.top.search} (${either})`.trim() : either;
	}

	cardsFoundBy(search: string): Countable[] {
		return distinct(this.#selection.find(searchIn(search)));
	}

	decksOf(topic: Topic): IndexedDeck[] {
		return this.#selection.decksWith(searchIn(topic.search));
	}

	/** Its cards that can be asked today, the weakest first. */
	drillOf(topic: Topic): CardOutline[] {
		const {today} = this.#selection;
		const cards = this.cardsFoundBy(topic.search).filter(
			({state}) => !state?.isSuspended && !isBuried(state, today.day),
		);
		const recalls = new Map(cards.map(({card, state}) => [card, recallNow(state, today)]));
		return [...recalls].sort(([, one], [, other]) => one - other).map(([card]) => card);
	}

	/** The cards of a test on some topics. One topic alone is tested by those under it, if it has a few. */
	testOn(chosen: readonly Topic[], count: number, random: Random): {cards: CardOutline[]; topics: TestedTopic[]} {
		const [only, ...others] = chosen;
		const parts = only && others.length === 0 ? this.#partsOf(only).filter(({cards}) => cards > 0) : [];
		const areWhole =
			parts.length > 1 && parts.length <= count / 2 && sumBy(parts, ({cards}) => cards) >= (only?.cards ?? 0);
		const tested = areWhole ? parts : chosen;
		const piles = tested.map(({search}) =>
			this.cardsFoundBy(search).flatMap(({card, state}) => (state?.isSuspended ? [] : card)),
		);
		const cards = sampleAcross(piles, count, random);
		const drawn = new Set(cards.map(({id}) => id));
		const topics = tested.map(({key, name, recall = 0}, index) => ({
			key,
			name,
			forecast: recall,
			cards: new Set(piles[index]?.flatMap(({id}) => (drawn.has(id) ? id : []))),
		}));
		return {cards, topics: topics.filter(topic => topic.cards.size > 0)};
	}

	/** `shares` are of right answers, by the topics' keys. */
	noteTest(shares: Record<string, number>): void {
		this.lastTests = {...this.lastTests, ...shares};
		this.#profile.progress.write(log => noteFact(log, `tests in ${this.#catalogue.folder}`, this.lastTests));
	}

	change(name: ChangeName, topic: Topic): Change {
		return followedBy(this.reload, changeCards(this.#profile.progress, name, this.cardsFoundBy(topic.search)));
	}

	/** In the place of the `old` one, if there is one. With `resumes`, none of its cards stays suspended. */
	setExam(exam: ExamSetting, resumes: boolean, old?: TopicExam): Change {
		const {folder} = this.#catalogue;
		const cards = this.cardsFoundBy(exam.search);
		replaceExam(folder, old && settingOf(old), exam);
		const resumed = changeCards(this.#profile.progress, 'resume', resumes ? cards : []);
		const undo = (): void => {
			replaceExam(folder, exam, old && settingOf(old));
			resumed.undo?.();
		};
		const summary = `Set ${exam.name} on ${plural(cards.length, 'card')}.${resumed.undo ? ` ${resumed.summary}` : ''}`;
		return followedBy(this.reload, {summary, undo});
	}

	removeExam(exam: TopicExam): Change {
		const {folder} = this.#catalogue;
		replaceExam(folder, settingOf(exam), undefined);
		return followedBy(this.reload, {
			summary: `Removed ${exam.name}.`,
			undo: () => replaceExam(folder, undefined, settingOf(exam)),
		});
	}

	/** Those of an exam are the topics that were ticked for it, whose searches its own is made of. */
	#partsOf(topic: Topic): readonly Topic[] {
		if (!topic.exam) return childrenOf(topic);
		const terms = topic.search.replace(/^[^(]* \((.*)\)$/, '$1');
		const all = [...this.topics.decks.descendants(), ...this.topics.tags.descendants()];
		return all.filter(({search}) => ` or ${terms} or `.includes(` or ${search} or `));
	}

	#count(): Topics {
		this.nearestExam = nearestOf(this.#selection.examPlan().exams);
		return topicsOf(this.#selection, this.#catalogue.folder, this.#profile.progress);
	}
}
