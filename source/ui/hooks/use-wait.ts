import {useApp} from '../app-context.js';
import {useHost} from '../host.js';
import {muted} from '../layout/line.js';

/** Gives a way to show what is going on, before work that holds the keys up. */
export function useWait(): (doing: string) => void {
	const {say} = useApp();
	const {showNow} = useHost();
	return doing => {
		say([muted(`${doing}…`)]);
		showNow();
	};
}
