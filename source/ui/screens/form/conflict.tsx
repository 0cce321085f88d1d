import type {ReactNode} from 'react';
import {changedFields, fieldText} from '../../../decks/fields.js';
import {fieldNames} from '../../../model/note.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {usePageWidth} from '../../components/page.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useScroll, windowOf} from '../../hooks/use-scroll.js';
import {bind} from '../../keymap.js';
import {detailLines} from '../../layout/details.js';
import {bold, type Line, muted} from '../../layout/line.js';
import {wrap} from '../../layout/wrap.js';
import type {RouteProps} from '../../routes.js';

type Props = RouteProps<'conflict'>;

function comparisonLines({opened, mine, theirs}: Props, width: number): Line[] {
	const changedHere = changedFields(opened, mine);
	const changedThere = theirs ? changedFields(opened, theirs) : ['question', 'answer'];
	return fieldNames
		.filter(name => changedHere.includes(name) || changedThere.includes(name))
		.flatMap(name => {
			const isMine = !theirs || changedHere.includes(name);
			const versions = {
				Yours: isMine ? [fieldText(mine, name)] : undefined,
				'In file': theirs && [fieldText(theirs, name), muted(isMine ? '' : '  (stays)')],
			};
			return [[], [bold(name.replace(/./, letter => letter.toUpperCase()))], ...detailLines(versions, width)];
		});
}

/** Shown over the form when its note has changed in the file meanwhile. The form keeps what was typed. */
export function Conflict(props: Props): ReactNode {
	const {theirs, onChoice} = props;
	const {back} = useApp();
	const {height} = useBodySize();
	const width = usePageWidth();
	const news = theirs ? 'This card was changed in its file while you typed.' : 'This card is no longer in its file.';
	const lines = [...wrap([news], width), ...comparisonLines(props, width)];
	const {offset, move} = useScroll(lines.length - height, height - 1);
	const choose = (keepsMine: boolean): void => {
		back();
		onChoice(keepsMine);
	};
	const keys = bind('A card that changed meanwhile', {
		mine: {run: () => choose(true), label: theirs ? 'save yours' : 'add it again'},
		theirs: () => choose(false),
		scroll: move,
		back,
	});
	return (
		<Screen title={[bold('Edit card'), muted(' · Which is right?')]} keys={keys}>
			<Centred width={width} height={height}>
				<Lines lines={windowOf(lines, offset, height)} width={width} />
			</Centred>
		</Screen>
	);
}
