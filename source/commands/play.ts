import {syncInBackground} from '../catalogue/background.js';
import {defaultDeckFolder} from '../catalogue/places.js';
import {defaultMode, modeNames} from '../games/modes.js';
import {policies} from '../grading/verdict.js';
import type {GameOptions} from '../play/game-options.js';
import {checkPlayers, playersIn} from '../play/players.js';
import {Reports} from '../print/reports.js';
import {loadWithoutCi} from '../ui/terminal/ci.js';
import {choiceOf, type Flags, type Run, searchOf, timeOf, wholeNumberOf} from './arguments.js';
import {openProfile} from './profile.js';

/** Only those that were given, so that they can be laid over the set-up panel's suggestions. */
function optionsOf(flags: Flags): Partial<GameOptions> {
	const options: Partial<GameOptions> = {
		mode: choiceOf(flags, 'mode', modeNames),
		categories: flags.category?.length ? flags.category : undefined,
		tags: flags.tag?.length ? flags.tag : undefined,
		limit: wholeNumberOf(flags, 'limit', 1),
		shuffle: flags.shuffle,
		seed: wholeNumberOf(flags, 'seed', 0),
		reverse: flags.reverse,
		grading: choiceOf(flags, 'grading', policies),
		time: timeOf(flags),
		players: flags.players === undefined ? undefined : playersIn(flags.players),
	};
	return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

export const run: Run = async ([given], flags) => {
	const options = optionsOf(flags);
	const search = searchOf(flags);
	checkPlayers(options.mode ?? defaultMode, options.players);
	const reports = new Reports({asked: flags.report, mayReplace: flags.force});
	const path = given ?? defaultDeckFolder();
	const isPlain = flags.plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
	const profile = openProfile({path, saves: flags.save, acceptsOldParameters: !isPlain});
	syncInBackground(profile);
	process.once('exit', () => syncInBackground(profile));
	if (isPlain) {
		const {playPlain} = await import('./play-plain.js');
		await playPlain(path, profile, options, {search, reports, explains: flags.explain});
	} else {
		// With nothing to wait for while Ink loads, Node would hold up keys until its WebAssembly was fully optimised.
		const somethingToWaitFor = setInterval(() => {}, 60_000);
		const {playOnScreen} = await loadWithoutCi(() => import('./play-on-screen.js')).finally(() =>
			clearInterval(somethingToWaitFor),
		);
		await playOnScreen(path, profile, options, {search, reports});
	}
};
