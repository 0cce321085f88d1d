import {Box} from 'ink';
import {type ReactNode, useLayoutEffect} from 'react';
import {UserError} from '../../support/errors.js';
import {useApp} from '../app-context.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {type Guard, useWordGuard} from '../hooks/use-word-guard.js';
import {useHost} from '../host.js';
import type {Binding} from '../keymap.js';
import {bold, type Line, muted, spread} from '../layout/line.js';
import {Footer} from './footer.js';
import {Lines} from './lines.js';

type Props = {
	title: Line;
	corner?: Line;
	keys: readonly Binding[];
	help?: Binding;
	status?: ReactNode;
	guard?: Guard;
	children: ReactNode;
};

/** The title, body, status line and footer that fill the terminal, and the keys that act on them. */
export function Frame({title, corner = [], keys, help, status, guard, children}: Props): ReactNode {
	const {keyboard} = useHost();
	const {say} = useApp();
	const {width, height} = useBodySize();

	const pass = useWordGuard(guard);
	useLayoutEffect(() => {
		keyboard.screen = key => {
			const binding = [...keys, help].find(binding => binding?.keys.includes(key));
			const run = (): void => {
				if (!binding) return;
				say(undefined);
				try {
					binding.run(key);
				} catch (error) {
					if (!(error instanceof UserError)) throw error;
					say([bold('! ', 'bad'), error.message]);
				}
			};
			pass(key, binding, {run, ignore: () => say([muted('Nothing is to be typed here.')])});
		};
		return () => {
			keyboard.screen = undefined;
		};
	});

	return (
		<Box flexDirection="column" paddingX={1} width={width + 2}>
			<Lines lines={[spread(title, corner, width)]} width={width} />
			<Box flexDirection="column" height={height + 1} justifyContent="flex-end">
				<Box flexDirection="column" position="absolute" width={width} height={height} marginBottom={1}>
					{children}
				</Box>
				<Box flexDirection="column" minHeight={1}>
					{status}
				</Box>
			</Box>
			<Footer keys={keys} help={help} width={width} />
		</Box>
	);
}
