import {Box} from 'ink';
import type {ReactNode} from 'react';
import {useBodySize} from '../hooks/use-body-size.js';

type Props = {width: number; height: number; children: ReactNode};

/** A column in the middle of the body, a little above centre if `height` leaves room. */
export function Centred({width, height, children}: Props): ReactNode {
	const body = useBodySize();
	const top = Math.max(0, Math.floor((body.height - height) / 3));
	return (
		<Box flexDirection="column" flexShrink={0} width={width} marginLeft={(body.width - width) >> 1} marginTop={top}>
			{children}
		</Box>
	);
}
