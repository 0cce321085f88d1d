import {type ReactNode, useState} from 'react';
import {useApp} from '../app-context.js';
import {Centred} from '../components/centred.js';
import {Lines} from '../components/lines.js';
import {innerWidth, Panel} from '../components/panel.js';
import {Screen} from '../components/screen.js';
import {TextField} from '../components/text-field.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {bind} from '../keymap.js';
import {bold, muted} from '../layout/line.js';
import {wrap} from '../layout/wrap.js';
import {draftOf, draftText} from '../line-editing.js';
import type {RouteProps} from '../routes.js';

export function Ask({title, label, remark, initial, onDone}: RouteProps<'ask'>): ReactNode {
	const {back} = useApp();
	const width = Math.min(useBodySize().width, 68);
	const [draft, setDraft] = useState(draftOf(initial));
	const done = (): void => {
		onDone(draftText(draft).trim());
		back();
	};
	return (
		<Screen title={[bold(title)]} keys={bind('A name', {done, back})} isTyping>
			<Centred width={width} height={9}>
				<Panel title={label} width={width}>
					<TextField label={[bold('❯ ', 'accent')]} draft={draft} width={innerWidth(width)} onChange={setDraft} />
					<Lines lines={[[], ...wrap([muted(remark)], innerWidth(width)).slice(0, 5)]} width={innerWidth(width)} />
				</Panel>
			</Centred>
		</Screen>
	);
}
