import type {Sharp as Pipeline} from 'sharp';
import type {PartOf} from '../content/parts.js';
import {limits} from '../decks/limits.js';
import type {CardFile} from '../model/card.js';
import {excerpt} from '../support/text.js';
import {type PictureType, pictureTypeOf} from './file-types.js';
import {MediaFault, readMedia} from './find.js';
import {isShape, overlayOf, shapesAsSvg} from './masks.js';
import {loadSharp, sharpAdvice} from './sharp.js';

/** A picture that can be drawn at any size. */
export type Picture = {
	width: number;
	height: number;
	isVector: boolean;
	/** Stretched to this size, upright, on white, and with its layers. */
	at(width: number, height: number): Promise<Pipeline>;
};

const mostPixels = limits.pictureMegapixels * 1e6;

const brokenPicture = 'is damaged, or is no PNG, JPEG, GIF, WebP or SVG picture';

/** Throws a `MediaFault`. */
export async function readPictureFile(source: string, file: CardFile): Promise<{bytes: Buffer; type: PictureType}> {
	const {bytes} = await readMedia(source, file);
	const type = pictureTypeOf(bytes);
	if (!type) throw new MediaFault(brokenPicture);
	return {bytes, type};
}

async function open(source: string, file: CardFile): Promise<Picture> {
	// Given bytes and no path, an SVG can't reach any other file.
	const {bytes, type} = await readPictureFile(source, file);
	const sharp = loadSharp();
	if (!sharp) throw new MediaFault(sharpAdvice);
	const {width, height} = await sharp(bytes, {limitInputPixels: false})
		.metadata()
		.then(
			({autoOrient}) => autoOrient,
			() => Promise.reject(new MediaFault(brokenPicture)),
		);
	const isVector = type === 'svg';
	// An SVG is drawn at the size that is asked for, whatever its own.
	if (width * height > mostPixels && !isVector)
		throw new MediaFault(`has more than the limit of ${limits.pictureMegapixels} megapixels; make it smaller`);
	const options = {limitInputPixels: !isVector && mostPixels, autoOrient: true, failOn: 'error'} as const;
	return {
		width,
		height,
		isVector,
		at: async (across, down) => sharp(bytes, options).resize(across, down, {fit: 'fill'}),
	};
}

/** Nothing for a shape. A mask that can't be drawn fails the whole picture, which would otherwise give its answer away. */
async function openOverlay(layer: string, file: CardFile): Promise<Picture | undefined> {
	const source = overlayOf(layer);
	if (source)
		return open(source, file).catch(fault =>
			Promise.reject(new MediaFault(`has a mask ${source} that ${fault.message}`)),
		);
	if (isShape(layer)) return undefined;
	throw new MediaFault(`has a layer that is not understood: "${excerpt(layer)}"`);
}

/** Reads no more than its size so far. Throws a `MediaFault`. */
export async function openPicture({source, layers = []}: PartOf<'picture'>, file: CardFile): Promise<Picture> {
	const base = await open(source, file);
	const overlays: Picture[] = [];
	for (const layer of layers) {
		const overlay = await openOverlay(layer, file);
		if (overlay) overlays.push(overlay);
	}
	const at = async (width: number, height: number): Promise<Pipeline> => {
		const flat = (await base.at(width, height)).flatten({background: 'white'}).toColourspace('srgb');
		if (layers.length === 0) return flat;
		const masks = await Promise.all(overlays.map(async overlay => (await overlay.at(width, height)).png().toBuffer()));
		return flat.composite([...masks, Buffer.from(shapesAsSvg(layers, width, height))].map(input => ({input})));
	};
	return {...base, at};
}

/** Four bytes a pixel, row by row. */
export function pixelsOf(pipeline: Pipeline): Promise<Buffer> {
	return pipeline.ensureAlpha().raw({depth: 'uchar'}).toBuffer();
}

/** What is wrong, worded to follow the picture's name. */
export function faultOf(error: unknown): string {
	return error instanceof MediaFault ? error.message : brokenPicture;
}
