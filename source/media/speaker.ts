import {spawn} from 'node:child_process';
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

function run({program, args, input = '', env}: Command, signal: AbortSignal): Promise<void> {
	return new Promise(resolve => {
		const child = spawn(program, args, {
			stdio: ['pipe', 'ignore', 'ignore'],
			env: {...process.env, ...env},
			signal,
			windowsHide: true,
		});
		const stop = (): boolean => child.kill();
		process.once('exit', stop);
		child
			.on('error', () => {})
			.on('close', () => {
				process.off('exit', stop);
				resolve();
			});
		child.stdin.on('error', () => {}).end(input);
	});
}

/** Plays sounds through the system's programs, one at a time. */
export class Speaker {
	#playing = new AbortController();
	readonly #advised = new Set<string>();

	/** Stops what is playing, and plays these in turn. `tell` is told what goes wrong, and of a missing program only once. */
	async play(sounds: readonly Sound[], file: CardFile, tell: (problem: string) => void): Promise<void> {
		this.stop();
		const {signal} = this.#playing;
		for (const sound of sounds) {
			try {
				const command = await this.#commandFor(sound, file);
				if (signal.aborted) return;
				if (command) await run(command, signal);
				else if (addIfNew(this.#advised, sound.kind)) tell(advice[sound.kind]);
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
