import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect} from 'vitest';
import {standingEvents} from '../../source/progress/states/lineage.js';
import {nextReviewDay} from '../../source/schedule/card-state.js';
import {today} from '../../source/support/day.js';
import {flashcards} from '../support/command.js';
import {decksAt, openProfile} from '../support/profile.js';
import {rewrite, scratch} from '../support/scratch.js';

/** A folder of decks, studied with the built command. */
export class Here {
	constructor(files) {
		this.folder = scratch(files);
	}

	#run(args, input) {
		const {status, stdout, stderr} = flashcards(args, {input});
		expect({status, stderr}).toEqual({status: 0, stderr: ''});
		return stdout;
	}

	import(path) {
		return this.#run(['import', path, '--into', this.folder]);
	}

	export(format, ...flags) {
		const output = join(scratch(), `from-here.${format}`);
		this.#run(['export', this.folder, '--format', format, '--output', output, ...flags]);
		return output;
	}

	rewrite(name, old, fresh) {
		rewrite(join(this.folder, name), old, fresh);
	}

	read(name) {
		return readFileSync(join(this.folder, name), 'utf8');
	}

	#study() {
		const profile = openProfile();
		return {profile, studied: profile.progress.study(decksAt(profile, this.folder).flatMap(deck => deck.cards))};
	}

	/** Records something of the card that has this answer. */
	record(answer, event) {
		const {profile, studied} = this.#study();
		profile.progress.record({...event, card: studied.find(({card}) => card.answer === answer).card.id});
	}

	answer(answer, rating) {
		this.record(answer, {kind: 'answer', mode: 'review', correct: rating > 1, rating, ms: 4000});
	}

	/** In the terms of `Anki.cards`. */
	cards() {
		const {profile, studied} = this.#study();
		const day = {day: today(), scheduler: profile.progress.scheduler};
		return studied.map(({card, state}) => {
			const due = nextReviewDay({card, state: {...state, isSuspended: false}}, day);
			const answers = standingEvents(profile.progress.lineageOf(card.id).events).filter(({kind}) => kind === 'answer');
			return {
				card,
				answers,
				dueIn: due === undefined ? null : due - day.day,
				isSuspended: !!state?.isSuspended,
				stability: state?.schedule?.stability ?? null,
				eases: answers.map(({rating, correct}) => rating ?? (correct ? 3 : 1)),
			};
		});
	}
}

/** What both sides must agree on, by question. Hints are left out, as Anki shows them on the front. */
export function progressOf(cards) {
	const entries = cards.map(({card, question = card.question, dueIn, isSuspended, eases}) => [
		question.replace(/ Hint .*/, ''),
		{dueIn, isSuspended, eases},
	]);
	return entries.sort(([one], [other]) => (one < other ? -1 : 1));
}
