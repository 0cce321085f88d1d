import {useContext, useLayoutEffect, useRef} from 'react';
import {IsShownContext} from '../app-context.js';

/** Calls back when the screen comes into view again, before it is seen. */
export function useOnReturn(onReturn: () => void): void {
	const isShown = useContext(IsShownContext);
	const wasShown = useRef(isShown);
	useLayoutEffect(() => {
		if (isShown && !wasShown.current) onReturn();
		wasShown.current = isShown;
	});
}
