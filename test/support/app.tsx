import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {onTestFinished, vi} from 'vitest';
import {requestFor} from '../../source/play/request.js';
import {start} from '../../source/play/start.js';
import {Reports} from '../../source/print/reports.js';
import {App} from '../../source/ui/app.js';
import {Gallery} from '../../source/ui/gallery.js';
import {HostContext, SizeContext} from '../../source/ui/host.js';
import {Keyboard} from '../../source/ui/keyboard.js';
import {routeFor} from '../../source/ui/routes.js';
import {chooseGraphics} from '../../source/ui/terminal/graphics/choose.js';
import {KeyDecoder} from '../../source/ui/terminal/key-decoder.js';
import {codeOf} from './keys.js';
import {counted, openProfile} from './profile.js';
import {scratch} from './scratch.js';

/** The whole app on a folder of `files`. With `game` it starts in that game, and otherwise in the picker. */
export function renderApp(
	files,
	{game, columns = 80, rows = 24, profile = openProfile(), reports = new Reports({folder: scratch()})} = {},
) {
	const folder = scratch(files);
	const {catalogue, overview} = counted(folder, profile);
	const route = game && routeFor(start(profile, requestFor(catalogue.openAll(), {mode: 'round', seed: 1, ...game})));
	const app = (
		<App
			profile={profile}
			catalogue={catalogue}
			overview={overview}
			presets={{seed: 1}}
			reports={reports}
			firstRoute={route}
		/>
	);
	const settle = () => {
		ink.rerender(tree());
		ink.rerender(tree());
		ink.frames.length = 0;
	};
	const unseen = [];
	const host = {
		keyboard: new Keyboard(text => ink.stdin.write(text), settle),
		gallery: new Gallery(async setting => chooseGraphics(setting, {own: {name: ''}})),
		pictureLocators: new Set(),
		showNow: settle,
		whenSeen: onSeen => unseen.push(onSeen),
		lendTerminal: vi.fn(),
		quit: vi.fn(),
	};
	let size = {columns, rows};
	const tree = () => (
		<HostContext value={host}>
			<SizeContext value={size}>{app}</SizeContext>
		</HostContext>
	);
	const ink = render(tree());
	Object.defineProperty(ink.stdout, 'columns', {get: () => size.columns});
	settle();
	onTestFinished(() => ink.unmount());

	return {
		folder,
		catalogue,
		overview,
		profile,
		host,
		get screen() {
			return stripVTControlCharacters(ink.lastFrame());
		},
		get footer() {
			return this.screen.split('\n').at(-1);
		},
		/** The learner sees the screen after each of the keys, but not between the letters of one. */
		press(...keys) {
			const decoder = new KeyDecoder();
			for (const key of keys) {
				for (const input of [...decoder.decode(codeOf(key)), ...decoder.giveUp()]) host.keyboard.handle(input);
				host.keyboard.release();
				for (const onSeen of unseen.splice(0)) onSeen();
			}
			return this;
		},
		resize(columns, rows) {
			size = {columns, rows};
			settle();
			return this;
		},
	};
}
