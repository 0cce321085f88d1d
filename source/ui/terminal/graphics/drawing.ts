import type {Picture} from '../../../media/picture.js';

/** In pixels. */
export type CellSize = {width: number; height: number};

/** The cells that a picture is given, and the size in pixels at which it fits them. */
export type Frame = {columns: number; rows: number; width: number; height: number};

/** A picture in a terminal's own codes. */
export type Drawing = {
	/** Each row as text. For a picture that has `whole`, these stand in while part of it is out of view. */
	rows: readonly string[];
	/** Draws all of it from the cursor. Writing over its rows may erase it. */
	whole?: string;
	/** Removes what `whole` drew, where writing over it may not. */
	erase?: string;
	/** Hand the terminal the picture's data, and take it back. */
	load?: string;
	unload?: string;
};

/** `id` is from 16 to 255, and no other drawing that is loaded has it. */
export type Encoder = (picture: Picture, frame: Frame, id: number) => Promise<Drawing>;

/** How this terminal shows pictures. */
export type Graphics = {name: string; cell: CellSize; encode: Encoder};

/** A layout holds this where a picture goes. It is blank, and no space, so that Ink keeps it. */
export const pictureCell = '\u2800';

export const clearScreen = '\x1b[2J';

export async function asPng(picture: Picture, {width, height}: Frame): Promise<string> {
	return (await (await picture.at(width, height)).png({compressionLevel: 3}).toBuffer()).toString('base64');
}
