import type {Size} from '../../host.js';
import type {Terminal} from './choose.js';
import {abilitiesIn, isLastReply, lastQuestion, questions} from './probe.js';
import {askTmux} from './tmux.js';

/** A terminal that has not answered in so many milliseconds gets blocks. */
const patience = 500;

/** Finds out what the terminal can draw, when the first picture is wanted. */
export class Detector {
	#found: Promise<Terminal> | undefined;
	#onReply: ((reply: string) => void) | undefined;

	readonly hear = (reply: string): void => this.#onReply?.(reply);

	/** A resize may come of a new size of type. */
	forget(): void {
		this.#found = undefined;
	}

	detect(size: Size): Promise<Terminal> {
		const isTmux = !!process.env.TMUX;
		this.#found ??= Promise.all([this.#ask(isTmux ? lastQuestion : questions), isTmux ? askTmux() : undefined]).then(
			([replies, outer]) => ({own: abilitiesIn(replies, size.columns, size.rows), isTmux, outer}),
		);
		return this.#found;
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
