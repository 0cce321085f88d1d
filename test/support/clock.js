import {scratchFile} from './scratch.js';

/** The environment of a command whose clock is some days ahead, or behind. */
export function clockMovedBy(days) {
	const script = scratchFile('clock.cjs', `const {now} = Date; Date.now = () => now() + ${days * 86_400_000};`);
	return {NODE_OPTIONS: `--require ${JSON.stringify(script)}`};
}
