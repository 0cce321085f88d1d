import {EventEmitter} from 'node:events';

/** What Ink reads. It only ever gets plain text, for the text input. */
export class TextStdin extends EventEmitter {
	readonly isTTY = true;
	#waiting: string | null = null;

	type(text: string): void {
		this.#waiting = text;
		this.emit('readable');
	}

	read(): string | null {
		const text = this.#waiting;
		this.#waiting = null;
		return text;
	}

	// Ink calls these on its stdin. The real one is looked after elsewhere.
	setEncoding(): void {}
	setRawMode(): void {}
	ref(): void {}
	unref(): void {}
}

/** What Ink writes to. In its debug mode, each write is one whole frame. */
export class FrameStdout extends EventEmitter {
	readonly write: (frame: string) => void;

	constructor(onFrame: (frame: string) => void) {
		super();
		this.write = onFrame;
	}

	get columns(): number {
		return process.stdout.columns || 80;
	}

	get rows(): number {
		return process.stdout.rows || 24;
	}
}
