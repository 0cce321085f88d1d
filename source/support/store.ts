/** Something that changes, and tells its subscribers when it has. Screens use it through `useStore`. */
export class Store {
	#version = 0;
	readonly #listeners = new Set<() => void>();

	/** Returns the function that ends the subscription. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** Differs after every change. */
	readonly getVersion = (): number => this.#version;

	protected changed(): void {
		this.#version++;
		for (const listener of this.#listeners) listener();
	}
}
