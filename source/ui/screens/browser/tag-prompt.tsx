import {type ReactNode, useMemo, useState} from 'react';
import {type Completer, tagFinder} from '../../../search/complete.js';
import {plural} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {innerWidth, Panel} from '../../components/panel.js';
import {Screen} from '../../components/screen.js';
import {TextField} from '../../components/text-field.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useCompletion} from '../../hooks/use-completion.js';
import {useWait} from '../../hooks/use-wait.js';
import {bind} from '../../keymap.js';
import {bold} from '../../layout/line.js';
import {draftOf, draftText} from '../../line-editing.js';
import type {RouteProps} from '../../routes.js';

/** Asks which tag to add or to remove. */
export function TagPrompt({list, cards, adds, onChange}: RouteProps<'tag'>): ReactNode {
	const {back} = useApp();
	const body = useBodySize();
	const wait = useWait();
	const [draft, setDraft] = useState(draftOf());
	const typed = draftText(draft);
	const completer = useMemo((): Completer => {
		const own = new Set(adds ? [] : cards.flatMap(({card}) => card.tags));
		const find = adds ? list.findTags : tagFinder(() => [...own]);
		return text =>
			find(text)
				.filter(tag => adds || own.has(tag))
				.map(tag => ({label: tag, text: tag}));
	}, [list, cards, adds]);
	const {complete, offers} = useCompletion(typed, text => setDraft(draftOf(text)), completer);
	const apply = (): void => {
		// A # is how a tag is searched for, and is part of it only if the tag is known that way.
		const isKnown = completer(typed).some(({text}) => text.startsWith(typed.trim().slice(0, 2)));
		wait(`Writing ${plural(new Set(cards.map(({card}) => card.file.path)).size, 'file')}`);
		const change = list.retag(cards, isKnown ? typed.trim() : typed.trim().replace(/^#+/, ''), adds);
		back();
		onChange(change);
	};

	const width = Math.min(body.width, 76);
	const most = Math.min(8, body.height - 3);
	const keys = bind('Filter and search', {
		complete,
		done: /[^\s#]/.test(typed) && {label: adds ? 'add' : 'remove', run: apply},
		clear: {label: 'back', run: back},
	});
	return (
		<Screen title={[bold(adds ? 'Add a tag' : 'Remove a tag')]} keys={keys} isTyping>
			<Centred width={width} height={most + 3}>
				<Panel title={plural(cards.length, 'card')} width={width} height={most + 3}>
					<TextField label={[bold('❯ ', 'accent')]} draft={draft} width={innerWidth(width)} onChange={setDraft} />
					{offers(innerWidth(width), most)}
				</Panel>
			</Centred>
		</Screen>
	);
}
