import {mediaMarker, type PartOf} from '../content/parts.js';
import {pathOfMedia, readMedia} from '../media/find.js';
import {faultOf, openPicture, type Picture} from '../media/picture.js';
import type {CardFile} from '../model/card.js';
import type {PictureSetting} from '../model/deck-settings.js';
import {Store} from '../support/store.js';
import type {Drawing, Frame, Graphics} from './terminal/graphics/drawing.js';

/** What is known of a picture so far. One that is not to be drawn, by a setting or for a fault, has no `picture`. */
export type Exhibit = {isOpening: boolean; picture?: Picture; fault?: string; path?: string};

type Entry = Exhibit & {drawings: Map<string, {id: number; drawing?: Drawing}>};

/** A card's further pictures are only named. */
export const mostPicturesOnCard = 12;

/** A card and the next must not push their own out, or they would ask for them again without end. */
const mostPictures = mostPicturesOnCard * 3 + 2;
const mostSizes = 6;
const firstId = 16;
const idCount = 240;

/** Moves a key to the end, and drops the one that was used longest ago if there are too many. */
function touch<Value>(map: Map<string, Value>, key: string, value: Value, most: number): void {
	map.delete(key);
	map.set(key, value);
	if (map.size > most) map.delete(map.keys().next().value as string);
}

function settingOf({settings}: CardFile): PictureSetting {
	return process.env.NO_COLOR ? 'off' : (settings.pictures ?? 'auto');
}

/**
 * The pictures that screens ask for. Asking never waits: the work starts once the frame is drawn, and subscribers are
 * told when it is done.
 */
export class Gallery extends Store {
	readonly #detect: (setting: PictureSetting) => Promise<Graphics>;
	readonly #graphics = new Map<PictureSetting, Graphics | undefined>();
	readonly #entries = new Map<string, Entry>();
	#lastId = 0;

	constructor(detect: (setting: PictureSetting) => Promise<Graphics>) {
		super();
		this.#detect = detect;
	}

	/** All that are ready. */
	get drawings(): Drawing[] {
		return this.#sizes().flatMap(({drawing}) => drawing ?? []);
	}

	/** The cells may have a new size. Until that is known, pictures are drawn as before. */
	detectAgain(): void {
		for (const setting of this.#graphics.keys()) this.#findGraphics(setting);
	}

	/** Nothing until the terminal has said what it can draw. */
	graphicsFor(file: CardFile): Graphics | undefined {
		const setting = settingOf(file);
		if (setting !== 'off' && !this.#graphics.has(setting)) {
			this.#graphics.set(setting, undefined);
			this.#findGraphics(setting);
		}
		return this.#graphics.get(setting);
	}

	exhibit(part: PartOf<'picture'>, file: CardFile): Exhibit {
		const key = `${settingOf(file)} ${file.path} ${mediaMarker(part)}`;
		const entry = this.#entries.get(key) ?? this.#open(part, file);
		touch(this.#entries, key, entry, mostPictures);
		return entry;
	}

	/** Nothing until it is ready. */
	drawing(exhibit: Exhibit, frame: Frame, graphics: Graphics): Drawing | undefined {
		const entry = exhibit as Entry;
		const key = [graphics.name, ...Object.values(frame)].join();
		const size = entry.drawings.get(key) ?? {id: this.#freeId()};
		if (!entry.drawings.has(key)) {
			this.#later(entry, async () => {
				if (entry.picture && entry.drawings.has(key))
					size.drawing = await graphics.encode(entry.picture, frame, size.id);
			});
		}
		touch(entry.drawings, key, size, mostSizes);
		return size.drawing;
	}

	#findGraphics(setting: PictureSetting): void {
		setImmediate(async () => {
			this.#graphics.set(setting, await this.#detect(setting));
			this.changed();
		});
	}

	#open(part: PartOf<'picture'>, file: CardFile): Entry {
		const entry: Entry = {isOpening: true, drawings: new Map()};
		this.#later(entry, async () => {
			entry.path = pathOfMedia(part.source, file);
			if (settingOf(file) !== 'off') entry.picture = await openPicture(part, file);
			else if (!entry.path) await readMedia(part.source, file);
		});
		return entry;
	}

	#later(entry: Entry, work: () => Promise<void>): void {
		setImmediate(async () => {
			await work().catch(error => Object.assign(entry, {picture: undefined, fault: faultOf(error)}));
			entry.isOpening = false;
			this.changed();
		});
	}

	#sizes(): Array<{id: number; drawing?: Drawing}> {
		return [...this.#entries.values()].flatMap(({drawings}) => [...drawings.values()]);
	}

	#freeId(): number {
		const taken = new Set(this.#sizes().map(({id}) => id));
		do this.#lastId = (this.#lastId + 1) % idCount;
		while (taken.has(firstId + this.#lastId));
		return firstId + this.#lastId;
	}
}
