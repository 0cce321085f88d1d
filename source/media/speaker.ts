import {spawn} from 'node:child_process';
import {basename} from 'node:path';
import type {CardFile} from '../model/card.js';
import {addIfNew} from '../support/collections.js';
import {causeOf, UserError} from '../support/errors.js';
import {excerpt} from '../support/text.js';
import {playerFor, voiceFor} from './players.js';
import type {Command} from './programs.js';
import {openSound, type Sound} from './sounds.js';

const advice = {
	sound: 'No program here plays this sound. Install mpv.',
	speech: 'No program here reads text aloud. Install espeak-ng.',
};

/** Resolves to what the program said on stderr, if it failed. */
function run({program, args, input = '', env}: Command, signal: AbortSignal): Promise<string> {
	return new Promise(resolve => {
		const child = spawn(program, args, {
			stdio: ['pipe', 'ignore', 'pipe'],
			env: {...process.env, ...env},
			signal,
			windowsHide: true,
		});
		let complaint = '';
		child.stderr.on('data', chunk => {
			complaint = `${complaint}${chunk}`.slice(0, 2000);
		});
		const stop = (): boolean => child.kill();
		process.once('exit', stop);
		child
			.on('error', () => {})
			.on('close', code => {
				process.off('exit', stop);
				resolve(code ? complaint : '');
			});
		child.stdin.on('error', () => {}).end(input);
	});
}

function describeMissingVoice({program}: Command, language: string): string {
	const name = /^[a-z]{2,3}$/.test(language) ? new Intl.DisplayNames('en', {type: 'language'}).of(language) : language;
	return `${basename(program)} has no voice for ${excerpt(name ?? language)}. Install one, or set the deck's language.`;
}

/** Plays sounds through the system's programs, one at a time. */
export class Speaker {
	#playing = new AbortController();
	readonly #advised = new Set<string>();

	/** Stops what is playing, and plays these in turn. `tell` is told what goes wrong, and of a missing program or voice only once. */
	async play(sounds: readonly Sound[], file: CardFile, tell: (problem: string) => void): Promise<void> {
		this.stop();
		const {signal} = this.#playing;
		const advise = (text: string): unknown => addIfNew(this.#advised, text) && tell(text);
		for (const sound of sounds) {
			try {
				const command = await this.#commandFor(sound, file);
				if (signal.aborted) return;
				if (!command) advise(advice[sound.kind]);
				else if (/voice/i.test(await run(command, signal)) && sound.kind === 'speech')
					advise(describeMissingVoice(command, sound.language));
			} catch (error) {
				if (!(error instanceof UserError)) throw error;
				if (!signal.aborted && 'source' in sound) tell(`The sound ${excerpt(sound.source)} ${causeOf(error)}.`);
			}
		}
	}

	stop(): void {
		this.#playing.abort();
		this.#playing = new AbortController();
	}

	async #commandFor(sound: Sound, file: CardFile): Promise<Command | undefined> {
		if (sound.kind === 'speech') return voiceFor(sound.text, sound.language);
		const {path, type} = await openSound(sound.source, file);
		return playerFor(path, type);
	}
}
