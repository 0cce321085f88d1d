import type {ReactNode} from 'react';
import {useApp} from '../app-context.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {useScroll, windowOf} from '../hooks/use-scroll.js';
import {type Binding, bind, helpKey, shownKeys} from '../keymap.js';
import {accent, bold, type Line, muted} from '../layout/line.js';
import {labelled, wrap} from '../layout/wrap.js';
import {Frame} from './frame.js';
import {Lines} from './lines.js';

function keysThatWorkAnywhere(): string {
	const suspends = process.platform === 'win32' ? '' : ' and Ctrl+Z suspends';
	const byWords = process.platform === 'darwin' ? 'Option with ← and →' : 'Alt+B, F, D and Backspace';
	return `Anywhere: Ctrl+C quits${suspends}. In a text field: arrows, Home, End, Delete, Ctrl+A, E, K, U and W, and by words ${byWords}.`;
}

type Props = {keys: readonly Binding[]; about?: string; onClose(): void};

/** All the keys of the screen under it, and anything that is wrong with saving or the settings. */
export function Help({keys, about, onClose}: Props): ReactNode {
	const {profile} = useApp();
	const {width, height} = useBodySize();
	const {failure} = profile.progress;
	const troubles = [...(failure ? [`Not saving: ${failure}`] : []), ...profile.settingsFiles.problems];
	const measure = Math.min(width, 90);
	const lines: Line[] = [
		...(height > 12 ? [[]] : []),
		...troubles.flatMap(trouble => [...labelled([bold('! ', 'bad')], [trouble], measure), []]),
		...(about ? [...wrap([about], measure), []] : []),
		...keys.flatMap(key => labelled([accent(shownKeys(key))], [key.help], measure, 8)),
		[],
		...wrap([muted(keysThatWorkAnywhere())], measure),
	];
	const {offset, move} = useScroll(lines.length - height, height - 1);
	const close = bind('Statistics and other pages', {scroll: move, back: onClose}).concat({
		keys: [...helpKey.keys, 'q'],
		help: '',
		run: onClose,
	});
	return (
		<Frame title={[bold('Help')]} keys={close}>
			<Lines lines={windowOf(lines, offset, height)} width={width} />
		</Frame>
	);
}
