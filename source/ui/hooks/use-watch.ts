import {useContext, useEffect, useEffectEvent} from 'react';
import {IsShownContext} from '../app-context.js';

const interval = 1000;

/** Calls `look` every second while the screen is in view. */
export function useWatch(look: () => unknown): void {
	const isShown = useContext(IsShownContext);
	const lookNow = useEffectEvent(look);
	useEffect(() => {
		if (!isShown) return;
		const timer = setInterval(() => lookNow(), interval);
		return () => clearInterval(timer);
	}, [isShown]);
}
