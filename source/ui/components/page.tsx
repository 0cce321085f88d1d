import type {ReactNode} from 'react';
import {useApp} from '../app-context.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {useScroll, windowOf} from '../hooks/use-scroll.js';
import {useHost} from '../host.js';
import {bind} from '../keymap.js';
import {bold, type Line, muted} from '../layout/line.js';
import {Centred} from './centred.js';
import {Lines} from './lines.js';
import {Screen} from './screen.js';

type Props = {title: string; subject: string; lines: readonly Line[]; width?: number; onEditor?(): void};

/** The width at which text still reads well. */
export function usePageWidth(): number {
	return Math.min(useBodySize().width, 110);
}

/** A screen that is only there to be read. */
export function Page({title, subject, lines, width: ownWidth, onEditor}: Props): ReactNode {
	const {back} = useApp();
	const {quit} = useHost();
	const {height} = useBodySize();
	const pageWidth = usePageWidth();
	const width = ownWidth ?? pageWidth;
	const content = height > 12 ? [[], ...lines] : lines;
	const {offset, move} = useScroll(content.length - height, height - 1);
	return (
		<Screen
			title={[bold(title), muted(` · ${subject}`)]}
			keys={bind('Statistics and other pages', {scroll: move, editor: onEditor, back, quit})}
		>
			<Centred width={width} height={height}>
				<Lines lines={windowOf(content, offset, height)} width={width} />
			</Centred>
		</Screen>
	);
}
