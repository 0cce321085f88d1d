import {progressLine} from '../ui/layout/bars.js';
import {plainText} from '../ui/layout/line.js';
import {StatusLine} from '../ui/terminal/status-line.js';

/** A bar on stderr for long work. It shows only on a terminal. */
export class ProgressDisplay {
	readonly #line = new StatusLine(process.stderr);

	show(task: string, share: number): void {
		this.#line.show(plainText(progressLine(task, share, this.#line.width)));
	}

	clear(): void {
		this.#line.clear();
	}
}
