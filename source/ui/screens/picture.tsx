import {type ReactNode, useState} from 'react';
import {openInViewer} from '../../media/viewer.js';
import {causeOf} from '../../support/errors.js';
import {useApp} from '../app-context.js';
import {Centred} from '../components/centred.js';
import {Lines} from '../components/lines.js';
import {Screen} from '../components/screen.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {stepOf} from '../hooks/use-cursor.js';
import {useStore} from '../hooks/use-store.js';
import {useHost} from '../host.js';
import {bind} from '../keymap.js';
import {drawText} from '../layout/card-text.js';
import {bold, muted, widthOf} from '../layout/line.js';
import {pictureDrawer} from '../layout/pictures.js';
import type {RouteProps} from '../routes.js';

/** A card's pictures, one at a time, as large as the screen. */
export function EnlargedPicture({file, pictures}: RouteProps<'picture'>): ReactNode {
	const {back, say} = useApp();
	const {gallery} = useHost();
	useStore(gallery);
	const {width, height} = useBodySize();
	const [index, setIndex] = useState(0);
	const shown = pictures.slice(index, index + 1);
	const [part] = shown;
	const lines = drawText(shown, width, {
		drawPictures: pictureDrawer({gallery, file, rows: height, fillsRoom: true}),
	}).slice(0, height);
	const used = Math.max(1, ...lines.map(widthOf));
	const keys = bind('Picture', {
		viewer:
			part &&
			(() => {
				say(['Opening it in your viewer…']);
				openInViewer(part, file).catch(error => say([bold('! ', 'bad'), causeOf(error)]));
			}),
		turn: pictures.length > 1 && (key => setIndex((index + stepOf(key) + pictures.length) % pictures.length)),
		back,
	});
	return (
		<Screen
			title={[bold('Picture'), muted(part?.description ? ` · ${part.description}` : '')]}
			corner={pictures.length > 1 ? [`${index + 1} of ${pictures.length}`] : []}
			keys={keys}
		>
			<Centred width={used} height={lines.length}>
				<Lines lines={lines} width={used} />
			</Centred>
		</Screen>
	);
}
