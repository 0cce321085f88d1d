import {type ReactNode, useContext, useState} from 'react';
import {IsShownContext, MessageContext, useApp} from '../app-context.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {useStore} from '../hooks/use-store.js';
import type {Guard} from '../hooks/use-word-guard.js';
import {type Binding, helpKey, helpKeyWhileTyping} from '../keymap.js';
import {bold, fit, type Line} from '../layout/line.js';
import {wrap} from '../layout/wrap.js';
import {Frame} from './frame.js';
import {Help} from './help.js';
import {Lines} from './lines.js';

type Props = {
	title: Line;
	corner?: Line;
	keys: readonly Binding[];
	/** Printable keys are text, so help is on another key. */
	isTyping?: boolean;
	/** For where the learner may start typing out of habit. */
	guard?: Guard;
	/** Told at the top of the help. */
	about?: string;
	/** Takes the status line, unless there is a message. */
	field?: ReactNode;
	/** For the status line when nothing else needs it. */
	remark?: Line;
	children: ReactNode;
};

const mostMessageLines = 3;

/** What every screen is built on: its frame, its help, and messages. It draws nothing while under another screen. */
export function Screen({title, corner, keys, isTyping, guard, about, field, remark, children}: Props): ReactNode {
	const {profile} = useApp();
	useStore(profile.progress);
	const {width} = useBodySize();
	const message = useContext(MessageContext);
	const [isHelpOpen, setIsHelpOpen] = useState(false);
	if (!useContext(IsShownContext)) return null;
	if (isHelpOpen) return <Help keys={keys} about={about} onClose={() => setIsHelpOpen(false)} />;

	const help = {...helpKey, shown: isTyping ? helpKeyWhileTyping() : '?', run: () => setIsHelpOpen(true)};
	const {failure} = profile.progress;
	const [settingsProblem] = profile.settingsFiles.problems;
	const trouble = failure ? [bold('! Not saving. ', 'bad'), `Press ${help.shown} to see why.`] : undefined;
	const idle =
		trouble ??
		remark ??
		(settingsProblem ? [bold('! ', 'bad'), `A setting is wrong. Press ${help.shown} to see it.`] : []);
	// A long message covers the foot of the body, so it is padded to hide what is under it.
	const lines = message
		? wrap(message, width)
				.slice(0, mostMessageLines)
				.map(line => fit(line, width))
		: [idle];
	const isTroubleHidden = failure && (message || field);
	return (
		<Frame
			title={title}
			corner={isTroubleHidden ? [bold('! Not saving', 'bad')] : corner}
			keys={keys}
			help={help}
			guard={guard}
			status={field && !message ? field : <Lines lines={lines} width={width} />}
		>
			{children}
		</Frame>
	);
}
