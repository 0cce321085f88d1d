import type {Size} from '../../host.js';
import type {Terminal} from './choose.js';
import {abilitiesIn, isInTmux, isLastReply, kittyQuestion, mayKnowKitty, questions} from './probe.js';
import {askTmux} from './tmux.js';

/** A terminal that has not answered in so many milliseconds gets blocks. */
const patience = 500;

/** Finds out what the terminal can draw, when the first picture is wanted. */
export class Detector {
	#found: Promise<Terminal> | undefined;
	#onReply: ((reply: string) => void) | undefined;

	readonly #repaint: () => void;

	/** `repaint` is called after the questions, which a terminal may have printed. */
	constructor(repaint: () => void) {
		this.#repaint = repaint;
	}

	readonly hear = (reply: string): void => this.#onReply?.(reply);

	/** A resize may come of a new size of type. */
	forget(): void {
		this.#found = undefined;
	}

	detect(size: Size): Promise<Terminal> {
		this.#found ??= this.#find(size);
		return this.#found;
	}

	async #find({columns, rows}: Size): Promise<Terminal> {
		const replies = await this.#ask(questions);
		const named = abilitiesIn(replies, columns, rows);
		const isTmux = isInTmux(named);
		// Over ssh, the tmux on this machine is not the one that we are in.
		const outer = isTmux && process.env.TMUX ? await askTmux() : undefined;
		const more = !isTmux && mayKnowKitty(replies, named) ? await this.#ask(kittyQuestion) : [];
		this.#repaint();
		return {own: abilitiesIn([...replies, ...more], columns, rows), isTmux, outer};
	}

	#ask(codes: string): Promise<string[]> {
		const replies: string[] = [];
		return new Promise(resolve => {
			// A turn of the event loop lets in an answer that came while we were busy.
			const timer = setTimeout(() => setImmediate(resolve, replies), patience);
			this.#onReply = reply => {
				replies.push(reply);
				if (!isLastReply(reply)) return;
				clearTimeout(timer);
				resolve(replies);
			};
			process.stdout.write(codes);
		});
	}
}
