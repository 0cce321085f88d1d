import type {Input} from './terminal/key-decoder.js';

type Field = {paste(text: string): void; edit(key: string): boolean};

/** Hands each key to the text field, if one has the focus and wants it, else to the screen. */
export class Keyboard {
	field: Field | undefined;
	screen: ((key: string) => void) | undefined;
	/** Returns once the screen shows all that has changed. */
	readonly settle: () => void;
	readonly #type: (text: string) => void;

	/** `type` sends text to Ink. */
	constructor(type: (text: string) => void, settle: () => void) {
		this.#type = type;
		this.settle = settle;
	}

	handle({kind, value}: Input): void {
		if (kind === 'text') {
			this.#handleText(value);
			return;
		}
		// Outside a field, a paste would be a shower of shortcuts.
		if (kind === 'paste') this.field?.paste(value);
		else if (!this.field?.edit(value)) this.screen?.(value);
		this.settle();
	}

	/** Letters are shortcuts until one of them opens a field, which gets the rest. */
	#handleText(text: string): void {
		let taken = 0;
		for (const character of text) {
			if (this.field) break;
			this.screen?.(character);
			this.settle();
			taken += character.length;
		}
		if (taken === text.length) return;
		this.#type(text.slice(taken));
		this.settle();
	}
}
