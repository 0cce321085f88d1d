import {hash} from 'node:crypto';
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {basename, dirname} from 'node:path';
import {type DeckSettings, defaultStudyRules, type Limit, type StudyRules} from '../../model/deck-settings.js';
import {lazy} from '../../support/collections.js';
import {parseDay} from '../../support/day.js';
import {packageFile} from '../../support/package-files.js';
import type {ReadContext} from '../parsed-deck.js';
import {topicExamOf} from './exams.js';

const starterNames = lazy(() => (existsSync(packageFile('decks')) ? readdirSync(packageFile('decks')) : []));

function isStarter(path: string, digest: string): boolean {
	const name = basename(path);
	return (
		digest !== '' &&
		starterNames().includes(name) &&
		hash('sha256', readFileSync(packageFile('decks', name))) === digest
	);
}

/** `settings` are those of the deck, resolved. */
export function studyRulesOf(settings: DeckSettings, {path, under, places}: ReadContext, digest: string): StudyRules {
	const poolOf = (name: keyof DeckSettings): string => {
		const place = places?.over[name] ?? (settings[name] === under?.[name] ? places?.under[name] : path);
		// Answers name their pool, so it is made of what is likely to be the same on another machine.
		return place ? hash('sha256', `${basename(dirname(place))}/${basename(place)}`).slice(0, 6) : '';
	};
	const limitOf = (name: 'newPerDay' | 'reviewsPerDay'): Limit => ({
		count: settings[name] ?? defaultStudyRules[name].count,
		pool: poolOf(name),
	});
	return {
		newPerDay: limitOf('newPerDay'),
		reviewsPerDay: limitOf('reviewsPerDay'),
		retention: settings.retention ?? defaultStudyRules.retention,
		exam: settings.exam ? {day: parseDay(settings.exam), pool: `exam-${poolOf('exam')}`} : undefined,
		topicExams: settings.exams?.map(exam => topicExamOf(exam, dirname(places?.over.exams ?? path))),
		isPaused: settings.paused,
		isStarter: isStarter(path, digest),
	};
}
