#!/usr/bin/env node
import meow from 'meow';
import manifest from './package.json' with {type: 'json'};
import {type Flags, flagTypes} from './source/commands/arguments.js';
import {runCommand} from './source/commands/index.js';
import {print, tell} from './source/commands/output.js';
import {withQuotesMended} from './source/commands/typed-paths.js';
import {causeOf, codeOf, UsageError, UserError} from './source/support/errors.js';
import {surviveHangUp} from './source/ui/terminal/exit.js';

function fail(error: unknown): never {
	// Said last, once the terminal is back to normal.
	process.once('exit', () =>
		tell(error instanceof UserError ? error.message : `Unexpected failure: ${causeOf(error)}`),
	);
	process.exit(error instanceof UsageError ? 2 : 1);
}

function parseArguments(argv: string[]): ReturnType<typeof meow<typeof flagTypes>> {
	const options = {
		importMeta: import.meta,
		pkg: {name: 'flashcards'},
		argv,
		flags: flagTypes,
		booleanDefault: undefined,
	};
	try {
		return meow({...options, autoHelp: false, autoVersion: false, description: false});
	} catch (error) {
		throw new UsageError(causeOf(error));
	}
}

surviveHangUp();
process.on('uncaughtException', fail);
for (const stream of [process.stdout, process.stderr]) {
	// The reader has gone, as `head` does, and that is no failure.
	stream.on('error', error => process.exit(codeOf(error) === 'EPIPE' ? process.exitCode : fail(error)));
}

/** A search may start with a minus, as `-#Heart` does, and would then be taken for flags. */
function withSearchJoined(argv: string[]): string[] {
	const at = argv.indexOf('--search');
	const query = at === -1 || argv.slice(0, at).includes('--') ? undefined : argv[at + 1];
	return query && /^-[^-]/.test(query) ? argv.toSpliced(at, 2, `--search=${query}`) : argv;
}

async function main(argv: string[]): Promise<void> {
	const {input, flags} = parseArguments(withSearchJoined(argv));
	// After a card's question, -h is far more likely its answer than a call for help.
	const isCardText = input[0] === 'add' && input.length > 2;
	if (flags.help && !isCardText) print((await import('./source/commands/help.js')).helpText());
	else if (flags.version && !isCardText) print(manifest.version);
	else await runCommand(input, flags as Flags, argv);
}

main(withQuotesMended(process.argv.slice(2))).catch(fail);
