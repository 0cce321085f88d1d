import {mediaMarker} from '../../content/parts.js';
import type {Card} from '../../model/card.js';
import {memoize} from '../../support/collections.js';
import {mostPicturesOnCard} from '../gallery.js';
import {useHost} from '../host.js';
import {drawText} from '../layout/card-text.js';
import type {Draw} from '../layout/card-view.js';
import {pictureDrawer} from '../layout/pictures.js';
import {useBodySize} from './use-body-size.js';
import {useStore} from './use-store.js';

/** Draws a card's texts on a page that scrolls, where a picture may take half the height. */
export function usePageDraw({file}: Card): Draw {
	const {gallery} = useHost();
	useStore(gallery);
	const rows = Math.max(4, useBodySize().height >> 1);
	const order: string[] = [];
	const placeOf = memoize((marker: string) => order.push(marker));
	const drawPictures = pictureDrawer({
		gallery,
		file,
		rows,
		isDrawn: picture => placeOf(mediaMarker(picture)) <= mostPicturesOnCard,
	});
	return parts => width => drawText(parts, width, {drawPictures});
}
