import type {Card} from '../../model/card.js';
import {useHost} from '../host.js';
import {drawText} from '../layout/card-text.js';
import type {Draw} from '../layout/card-view.js';
import {onlyFirstPictures, pictureDrawer} from '../layout/pictures.js';
import {useBodySize} from './use-body-size.js';
import {useStore} from './use-store.js';

/** Draws a card's texts on a page that scrolls, where a picture may take half the height. */
export function usePageDraw({file}: Card): Draw {
	const {gallery} = useHost();
	useStore(gallery);
	const rows = Math.max(4, useBodySize().height >> 1);
	const drawPictures = pictureDrawer({gallery, file, rows, isDrawn: onlyFirstPictures()});
	return parts => width => drawText(parts, width, {drawPictures});
}
