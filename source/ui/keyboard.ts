import type {Input} from './terminal/key-decoder.js';

/** `shortcuts` are letters that go to the screen, though the field has the focus. */
type Field = {shortcuts?: readonly string[]; paste(text: string): void; edit(key: string): boolean};

/** The letters of a word come within so many milliseconds of each other. */
const letterGap = 250;

/** Hands each key to the text field, if one has the focus and wants it, else to the screen. */
export class Keyboard {
	field: Field | undefined;
	screen: ((key: string) => void) | undefined;
	readonly #type: (text: string) => void;
	readonly #settle: () => void;
	/** Ends the wait of a key that may be the first of a word. */
	#release: ((isWord: boolean) => void) | undefined;

	/** `type` sends text to Ink. `settle` returns once the screen shows the effect of the last key. */
	constructor(type: (text: string) => void, settle: () => void) {
		this.#type = type;
		this.#settle = settle;
	}

	/** Puts a shortcut off for a moment, or until the next key. If that is a letter, the two start a word. */
	unlessLetterFollows(run: () => void, onWord: () => void): void {
		const timer = setTimeout(() => this.release(), letterGap);
		this.#release = isWord => {
			clearTimeout(timer);
			this.#release = undefined;
			if (isWord) onWord();
			else run();
			this.#settle();
		};
	}

	/** Runs the shortcut that was put off, if there is one. */
	release(): void {
		this.#release?.(false);
	}

	handle({kind, value}: Input): void {
		if (kind === 'text') {
			this.#handleText(value);
			return;
		}
		this.release();
		// Outside a field, a paste would be a shower of shortcuts.
		if (kind === 'paste') this.field?.paste(value);
		else if (!this.field?.edit(value)) this.screen?.(value);
		this.#settle();
	}

	/** Letters are shortcuts until one of them opens a field, which gets the rest. */
	#handleText(text: string): void {
		let taken = 0;
		for (const character of text) {
			this.#release?.(/\p{L}/u.test(character));
			if (this.field && !this.field.shortcuts?.includes(character)) break;
			this.screen?.(character);
			this.#settle();
			taken += character.length;
		}
		if (taken === text.length) return;
		this.#type(text.slice(taken));
		this.#settle();
	}
}
