import {type ReactNode, useState} from 'react';
import {createDeck} from '../../catalogue/authoring.js';
import {shortPath} from '../../catalogue/places.js';
import {markdownPathsIn} from '../../decks/file-names.js';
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
import {type Draft, draftOf, draftText} from '../line-editing.js';
import {addRoute} from '../routes.js';

export function NewDeck(): ReactNode {
	const {catalogue, back, replace} = useApp();
	const width = Math.min(useBodySize().width, 68);
	const [{draft, path}, setName] = useState({draft: draftOf(), path: catalogue.folder});
	const title = draftText(draft).trim();
	const setDraft = (next: Draft): void => {
		const name = draftText(next).trim();
		setName({draft: next, path: name === '' ? catalogue.folder : markdownPathsIn(catalogue.folder)(name)});
	};
	const place = wrap([muted(`Will be saved in ${shortPath(path)}`)], innerWidth(width)).slice(0, 5);
	const create = title !== '' && {label: 'create', run: () => replace(addRoute(createDeck(catalogue, title)))};
	return (
		<Screen title={[bold('New deck')]} keys={bind('Form', {save: create, back})} isTyping>
			<Centred width={width} height={9}>
				<Panel title="Name" width={width}>
					<TextField label={[bold('❯ ', 'accent')]} draft={draft} width={innerWidth(width)} onChange={setDraft} />
					<Lines lines={[[], ...place]} width={innerWidth(width)} />
				</Panel>
			</Centred>
		</Screen>
	);
}
