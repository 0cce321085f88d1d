import {hash} from 'node:crypto';
import type {PartOf} from './parts.js';

const picture = /\.(?:png|jpe?g|jfif|gif|webp|svg|bmp|avif|tiff?)$/i;
const sound = /\.(?:mp3|wav|og[ag]|m4a|aac|flac|opus|spx|aiff?|3gp|webm|mp4)$/i;

/** What a file's ending says it is. */
export function mediaKindOf(name: string): 'picture' | 'sound' | undefined {
	if (picture.test(name)) return 'picture';
	return sound.test(name) ? 'sound' : undefined;
}

/** A picture whose data stands in the text goes by a name made from that data. */
export function embeddedName(uri: string): string {
	const type = /^data:image\/(png|jpe?g|gif|webp|svg)/i.exec(uri)?.[1] ?? 'png';
	return `embedded-${hash('sha256', uri).slice(0, 12)}.${type.toLowerCase()}`;
}

/** What stands for a picture whose name is not known. Two such pictures may well differ. */
export const namelessPicture = 'embedded';

/** For where a picture can't be drawn. `place` is its path, if that is known. */
export function describePicture({source, description}: PartOf<'picture'>, place = source): string {
	const shown = place.startsWith('data:') ? embeddedName(place) : place;
	return `[image: ${description ? `${description} (${shown})` : shown}]`;
}
