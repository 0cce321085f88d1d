// Starts the picker and a review on a pretend terminal, and writes the bytecode of the functions that ran. It loads in half the time
// that the bytecode of all functions would, and the others are compiled when they are first called.

const {writeFileSync} = require('node:fs');
const {PassThrough} = require('node:stream');
const {compile, run, withChecksum, bytecodePath} = require('../../dist/cli.cjs');

const keyboard = Object.assign(new PassThrough(), {isTTY: true, setRawMode() {}});
Object.defineProperty(process, 'stdin', {value: keyboard});
process.stdout.isTTY = true;
require('node:tty').isatty = () => true;
keyboard.write('jkr');
// The keys are handled all at once, so the first question has been drawn by the next turn of the event loop.
keyboard.once('resume', () => keyboard.once('data', () => setImmediate(() => process.exit())));

const script = compile();
process.on('exit', () => writeFileSync(bytecodePath, withChecksum(script.createCachedData())));
run(script);
