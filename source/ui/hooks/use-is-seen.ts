import {useLayoutEffect, useRef} from 'react';
import {useHost} from '../host.js';

/** Gives a way to ask whether the component had been on the screen when a key was typed. */
export function useIsSeen(): () => boolean {
	const {whenSeen} = useHost();
	const isSeen = useRef(false);
	useLayoutEffect(() => {
		whenSeen(() => {
			isSeen.current = true;
		});
	}, [whenSeen]);
	return () => isSeen.current;
}
