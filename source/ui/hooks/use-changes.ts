import {useState} from 'react';
import type {Change} from '../../progress/card-changes.js';
import {useApp} from '../app-context.js';
import {accent, muted} from '../layout/line.js';
import {useWait} from './use-wait.js';

/** `takeBack` is there while there is a change to take back, the latest first. */
type Changes = {note(change: Change): void; takeBack?(): void};

/** Tells the learner of each change, and keeps it for `z`. */
export function useChanges(): Changes {
	const {say} = useApp();
	const wait = useWait();
	const [done, setDone] = useState<readonly Change[]>([]);
	const last = done.at(-1);
	return {
		note(change) {
			if (change.undo) setDone(earlier => [...earlier, change]);
			say([change.summary, ...(change.undo ? [' ', accent('z'), muted(' takes it back.')] : [])]);
		},
		takeBack:
			last &&
			(() => {
				wait('Taking it back');
				last.undo?.();
				setDone(done.slice(0, -1));
				say([muted('Took back: '), last.summary]);
			}),
	};
}
