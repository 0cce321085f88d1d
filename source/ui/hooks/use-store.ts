import {useSyncExternalStore} from 'react';
import type {Store} from '../../support/store.js';

/** Draws the component again whenever the store changes, as in `useStore(session)`. Returns the store's version. */
export function useStore(store: Store): number {
	return useSyncExternalStore(store.subscribe, store.getVersion);
}
