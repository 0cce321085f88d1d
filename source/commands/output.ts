import {printable} from '../support/text.js';

/** A result, on stdout. */
export function print(text: string): void {
	process.stdout.write(`${printable(text)}\n`);
}

/** A message, on stderr and on one line. */
export function tell(message: string): void {
	process.stderr.write(`${printable(message).replaceAll('\n', ' ')}\n`);
}
