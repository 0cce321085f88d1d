import type {PartOf} from '../content/parts.js';
import {faultOf, openPicture, readPictureFile} from '../media/picture.js';
import {loadSharp} from '../media/sharp.js';
import type {CardFile} from '../model/card.js';
import {excerpt} from '../support/text.js';
import {type Html, html} from './html.js';

/** In pixels. That is enough for the width of a page. */
const longestSide = 1200;

const dataUri = (type: string, bytes: Buffer): string => `data:image/${type};base64,${bytes.toString('base64')}`;

/** Drawn anew, so that it has its masks, and leaves behind a camera's metadata and any script of an SVG. */
async function redrawn(part: PartOf<'picture'>, file: CardFile): Promise<{uri: string; width?: number}> {
	const {type, bytes} = await readPictureFile(part.source, file);
	if (!loadSharp() && !part.layers && type !== 'svg') return {uri: dataUri(type, bytes)};
	const {width, height, isVector, at} = await openPicture(part, file);
	const scale = Math.min(isVector ? 3 : 1, longestSide / Math.max(width, height));
	const drawn = await at(Math.ceil(width * scale), Math.ceil(height * scale));
	const format = type === 'jpeg' ? 'jpeg' : 'png';
	return {uri: dataUri(format, await drawn.toFormat(format).toBuffer()), width};
}

/** The picture inside the page. Its name may be the answer, and is given only if it can't be shown. */
export async function pictureHtml(part: PartOf<'picture'>, file: CardFile): Promise<Html> {
	try {
		const {uri, width} = await redrawn(part, file);
		return html`<img src="${uri}" alt="${part.description ?? 'picture'}"${width && html` style="max-width: min(100%, ${width}px)"`}>`;
	} catch (error) {
		return html`<span class="aside">[The picture ${excerpt(part.source)} ${faultOf(error)}.]</span>`;
	}
}
