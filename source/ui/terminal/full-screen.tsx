import {render} from 'ink';
import type {ReactNode} from 'react';
import {Gallery} from '../gallery.js';
import {type Host, HostContext, SizeContext} from '../host.js';
import {Keyboard} from '../keyboard.js';
import {exitAsIfBy} from './exit.js';
import {chooseGraphics} from './graphics/choose.js';
import {Detector} from './graphics/detector.js';
import {FrameStdout, TextStdin} from './ink-streams.js';
import {type Input, KeyDecoder, pasteMarker} from './key-decoder.js';
import {Painter} from './painter.js';
import {withKnownSigns} from './signs.js';
import {Tty} from './tty.js';

function onInput(handle: (input: Input) => void, onReply: (reply: string) => void, isInField: () => boolean): void {
	const decoder = new KeyDecoder(onReply);
	const marked = pasteMarker();
	let timer: NodeJS.Timeout | undefined;
	process.stdin.setEncoding('utf8').on('data', (chunk: string) => {
		clearTimeout(timer);
		decoder.decode(process.platform === 'win32' && isInField() ? marked(chunk) : chunk).forEach(handle);
		const {patience} = decoder;
		if (patience) timer = setTimeout(() => decoder.giveUp().forEach(handle), patience);
	});
	process.stdin.on('end', () => exitAsIfBy('SIGHUP')).on('error', () => exitAsIfBy('SIGHUP'));
}

/** Runs an Ink tree as a full-screen program, until it quits. */
export function runFullScreen(app: ReactNode): Promise<void> {
	const painter = new Painter();
	let frame = '';
	let waits = 0;
	const paint = (): void => {
		if (!tty.isHeld || waits > 0) return;
		const strips = [...host.pictureLocators].flatMap(locate => locate());
		const codes = painter.update(frame, stdout.rows, {
			caret: host.locateCaret?.(),
			strips,
			loaded: host.gallery.drawings,
		});
		if (codes) process.stdout.write(codes);
	};
	const stdin = new TextStdin();
	const stdout = new FrameStdout(latest => {
		frame = withKnownSigns(latest);
		// After the whole chunk of keys, so that a burst is painted once.
		queueMicrotask(paint);
	});
	const redraw = (): void => {
		process.stdout.write(painter.forget());
		settle();
	};
	const tty = new Tty(redraw, () => painter.forget());
	const detector = new Detector(() => tty.isHeld && redraw());

	let quit = (): void => {};
	const host: Host = {
		keyboard: new Keyboard(
			text => stdin.type(text),
			() => settle(),
		),
		gallery: new Gallery(async setting =>
			chooseGraphics(setting, setting === 'blocks' ? {own: {name: ''}} : await detector.detect(size)),
		),
		pictureLocators: new Set(),
		showNow() {
			settle();
			paint();
		},
		whenSeen(onSeen) {
			waits++;
			// Between the two, Node reads the keys that are waiting.
			setImmediate(() =>
				setImmediate(() => {
					waits--;
					paint();
					onSeen();
				}),
			);
		},
		lendTerminal: use => tty.lend(use),
		quit: () => quit(),
	};
	let size = {columns: stdout.columns, rows: stdout.rows};
	const tree = (): ReactNode => (
		<HostContext value={host}>
			<SizeContext value={size}>{app}</SizeContext>
		</HostContext>
	);
	const ink = render(tree(), {
		stdin: stdin as unknown as NodeJS.ReadStream,
		stdout: stdout as unknown as NodeJS.WriteStream,
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});

	// A rerender makes React finish its waiting work at once, so the next key meets the screen that this one led to.
	// The second runs what the effects of the first set off. Without it a long burst reaches React's update limit.
	const settle = (): void => {
		ink.rerender(tree());
		ink.rerender(tree());
		queueMicrotask(paint);
	};

	process.stdout.on('resize', () => {
		size = {columns: stdout.columns, rows: stdout.rows};
		detector.forget();
		host.gallery.detectAgain();
		redraw();
	});
	onInput(
		input => {
			if (input.kind === 'key' && input.value === 'ctrl+c') exitAsIfBy('SIGINT');
			else if (input.kind === 'key' && input.value === 'ctrl+z') tty.suspend();
			else if (input.kind === 'key' && input.value === 'ctrl+l') redraw();
			else if (tty.isHeld) host.keyboard.handle(input);
		},
		detector.hear,
		() => !!host.keyboard.field,
	);

	return new Promise<void>((resolve, reject) => {
		quit = () => {
			tty.release();
			resolve();
		};
		ink.waitUntilExit().catch(reject);
	});
}
