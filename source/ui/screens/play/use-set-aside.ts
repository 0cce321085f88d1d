import {useApp} from '../../app-context.js';
import {muted} from '../../layout/line.js';
import {freshQuestion, type StageProps} from './stage.js';

/** The ways to go on without an answer to the card that is being asked. */
export function useSetAside({
	session,
	goTo,
	end,
}: Pick<StageProps, 'session' | 'goTo' | 'end'>): Partial<Record<'suspend' | 'bury', () => void>> {
	const {say} = useApp();
	const setAside = (name: 'suspend' | 'bury', done: string, wayBack: string): void => {
		const isGone = session.setAside(name);
		say([`${done} `, muted(isGone ? wayBack : 'This game still needs it.')]);
		if (!session.step.prompt) end();
		else if (isGone) goTo(freshQuestion);
	};
	if (!session.isRecorded) return {};
	return {
		suspend: () => setAside('suspend', 'Suspended the card.', 'The browser resumes it.'),
		bury: () => setAside('bury', 'Put the card off until tomorrow.', 'The browser brings it back.'),
	};
}
