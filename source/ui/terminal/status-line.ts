/** One line that is written over as work goes on. It shows only on a terminal. */
export class StatusLine {
	readonly #stream: NodeJS.WriteStream;
	#shown = '';

	constructor(stream: NodeJS.WriteStream) {
		this.#stream = stream;
	}

	get width(): number {
		return Math.min(this.#stream.columns || 80, 60) - 1;
	}

	show(text: string): void {
		if (this.#stream.isTTY && text !== this.#shown) this.#stream.write(`\r${text}\x1b[K`);
		this.#shown = text;
	}

	clear(): void {
		this.show('');
	}
}
