import {useCallback, useContext, useEffect, useRef} from 'react';
import type {CatalogueItem} from '../../../catalogue/catalogue-item.js';
import {IsShownContext, useApp} from '../../app-context.js';
import {useOnReturn} from '../../hooks/use-on-return.js';

/** Reading decks stops this often to let keys in. */
const slice = 12;
const watchInterval = 1000;
/** Watching a large vault waits this many times as long as its last look took. */
const restPerLook = 30;

/** Keeps the decks read and counted while the picker shows. `selected` is read first. */
export function useCatalogueUpkeep(selected: CatalogueItem | undefined): () => void {
	const {overview} = useApp();
	const isShown = useContext(IsShownContext);
	const first = useRef(selected);
	first.current = selected;
	const lookAgain = useCallback(() => {
		overview.refresh();
		overview.work(slice, first.current);
	}, [overview]);

	// Another screen may have changed decks or progress.
	useOnReturn(lookAgain);

	const {isBusy} = overview;
	useEffect(() => {
		if (!isShown) return;
		if (!isBusy) {
			let timer = setTimeout(function watch() {
				const startedAt = performance.now();
				lookAgain();
				timer = setTimeout(watch, Math.max(watchInterval, (performance.now() - startedAt) * restPerLook));
			}, watchInterval);
			return () => clearTimeout(timer);
		}
		let next = setImmediate(function step() {
			overview.work(slice, first.current);
			if (overview.isBusy) next = setImmediate(step);
		});
		return () => clearImmediate(next);
	}, [overview, isShown, isBusy, lookAgain]);

	return lookAgain;
}
