import {useReducer} from 'react';

/** Draws the component again, after a change to something that React doesn't hold. */
export function useRefresh(): () => void {
	return useReducer((count: number) => count + 1, 0)[1];
}
