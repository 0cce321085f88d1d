import {useContext, useEffect, useLayoutEffect, useRef} from 'react';
import type {CatalogueItem} from '../../../catalogue/catalogue.js';
import {IsShownContext, useApp} from '../../app-context.js';
import {useRefresh} from '../../hooks/use-refresh.js';

/** Reading decks stops this often to let keys in. */
const slice = 12;
/** Drawing costs as much as reading a deck or two, so it is not done after each slice. */
const drawInterval = 400;
const watchInterval = 1000;

/** Keeps the catalogue read and up to date while the picker shows. `selected` is read first. */
export function useCatalogueUpkeep(selected: CatalogueItem | undefined): () => void {
	const {catalogue} = useApp();
	const isShown = useContext(IsShownContext);
	const refresh = useRefresh();
	const first = useRef(selected);
	first.current = selected;
	const lookAgain = (): void => {
		catalogue.refresh();
		catalogue.work(slice, first.current);
		refresh();
	};

	// On coming back from another screen, which may have changed decks or progress.
	const wasShown = useRef(isShown);
	useLayoutEffect(() => {
		if (isShown && !wasShown.current) lookAgain();
		wasShown.current = isShown;
	});

	const isComplete = catalogue.isComplete;
	useEffect(() => {
		if (!isShown) return;
		if (isComplete) {
			const timer = setInterval(() => {
				if (catalogue.refresh()) catalogue.work(slice, first.current);
				refresh();
			}, watchInterval);
			return () => clearInterval(timer);
		}
		let drawnAt = performance.now();
		let next = setImmediate(function step() {
			catalogue.work(slice, first.current);
			if (!catalogue.isComplete) next = setImmediate(step);
			if (!catalogue.isComplete && performance.now() - drawnAt < drawInterval) return;
			drawnAt = performance.now();
			refresh();
		});
		return () => clearImmediate(next);
	}, [catalogue, isShown, isComplete, refresh]);

	return lookAgain;
}
