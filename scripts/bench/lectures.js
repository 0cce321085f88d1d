// A medical student's collection: 28,000 cloze notes with 15 fields, 14 long tags each of 8,120, and 40 KB of templates and styles.

import {join} from 'node:path';
import {Anki} from '../../test/real-anki/anki.js';
import install from '../../test/real-anki/install.js';
import {ankiPackage} from '../../test/support/anki-package.js';
import {scratch} from '../../test/support/scratch.js';
import {launch} from '../../test/support/terminal.js';
import {mediansOf, timeAnki} from './anki.js';
import {measureCommand, median, peakMemoryOf, timeKey} from './measures.js';

const times = (count, make) => Array.from({length: count}, (_, index) => make(index));

const sources = times(13, index => `Source ${index}`);
const script = `<script>${times(250, index => `function show${index}(id) { toggle(id, ${index}); }`).join('\n')}</script>`;
const header = '<a href="#"><img src="_logo.png"></a><div class="tags">{{Tags}}</div>';
const button = name =>
	`{{#${name}}}<button onclick="show()">${name}</button><div class="hint" style="display: none">{{${name}}}</div>{{/${name}}}`;

const type = {
	name: 'Lectures',
	isCloze: true,
	fields: ['Text', 'Extra', ...sources],
	templates: [
		[
			`${header}{{cloze:Text}}${script}`,
			`${header}{{cloze:Text}}<hr>{{Extra}}${sources.map(button).join('')}${script}`,
		],
	],
	css: `.tags {display: none}\n${times(300, index => `.card .part-${index} b {color: #123456; margin: ${index}px}`).join('\n')}`,
};

function noteOf(number) {
	const hasTwoGaps = number % 4 === 0;
	const log = number % 3 === 0 ? [90, 80, 60, 20].map(daysAgo => ({daysAgo, ease: 3})) : [];
	const card = log.length > 0 ? {dueIn: number % 60, interval: 40, log} : {};
	const site = hasTwoGaps ? '{{c2::the liver}}' : 'the liver';
	return {
		type,
		deck: `Lectures::Block ${number % 12}`,
		fields: [
			`<div>Drug number ${number} inhibits <b>{{c1::enzyme ${number}}}</b> in ${site}, and so lowers the level</div>`,
			`<i>It is given by mouth, and its dose is halved in renal failure.</i><br>See also drug ${number + 1}.`,
			...sources.map((name, index) =>
				(number + index) % 4 === 0
					? `<div>${name} covers this on page ${number % 700}, with a <u>figure</u>.</div>`
					: '',
			),
		],
		tags: times(
			14,
			index => `#Course_v12::#Source_${index}::${number % 20}_Cardiology::Lecture_${number % 580}_Drugs,_more`,
		).join(' '),
		cards: hasTwoGaps ? [card, card] : [card],
	};
}

/** From the key that saves the form to the list that shows the change. */
async function measureEdits(decks, home) {
	const app = launch([decks], {columns: 100, rows: 30, env: {FLASHCARDS_HOME: home}});
	await app.shows(/\d due/);
	await app.press('b').shows('Drug number');
	const edits = [];
	for (const word of ['one', 'two', 'six', 'ten', 'all']) {
		await app.press('down', 'e').shows('Edit card');
		await app.press(` zz${word}`).shows(`zz${word}`);
		const startedAt = performance.now();
		edits.push((await app.press('enter').shows(screen => !screen.includes('Edit card'))) - startedAt);
	}
	const memory = peakMemoryOf(app.pty.pid);
	await app.press('ctrl+c').exited;
	return {time: median(edits), memory};
}

/** From the key that opens the map to its rows, and from a search's last key to its count. */
export async function measureTopics({decks, home}) {
	const app = launch([decks], {columns: 100, rows: 30, env: {FLASHCARDS_HOME: home}});
	await app.shows('to learn');
	const map = await timeKey(app, 'm', 'Readiness');
	await app.press('/', 'source 3 lecture 13').shows('Lecture_13_');
	const topic = await timeKey(app, '1', 'Lecture_131_');
	await app.press('escape').shows(screen => !screen.includes('lecture 131'));
	await app.press('escape').shows('to learn');
	await app.press('b').shows('Drug number');
	await app.press('/', '"renal failure" #Source_3 -is:leech 1234').shows(/ \d\d of 35,000/);
	const search = await timeKey(app, '5', / \d of 35,000/);
	await app.press('ctrl+c').exited;
	return {map: map.time, topic: topic.time, search: search.time};
}

/** The collection as it is after an import. */
export function importLectures() {
	const folder = scratch();
	const collection = {decks: join(folder, 'decks'), home: join(folder, 'home')};
	measureCommand(['import', ankiPackage(times(28_000, noteOf)), '--into', collection.decks], collection);
	return collection;
}

/** Both import the package that Anki wrote. Times are in milliseconds, and memory in kilobytes. */
export async function measureLectures() {
	install();
	const first = importLectures();
	const second = scratch();
	const ours = join(scratch(), 'ours.apkg');
	const importInto = (folder, path) =>
		measureCommand(['import', path, '--into', join(folder, 'decks')], {home: join(folder, 'home')});
	const exportTo = path => measureCommand(['export', first.decks, '--format', 'apkg', '--output', path], first);
	exportTo(ours);
	const anki = new Anki().do('open', {path: ours});
	const theirs = anki.export();
	const exported = mediansOf(
		times(3, () => ({
			...exportTo(join(scratch(), 'ours.apkg')),
			anki: timeAnki(anki, 'export', {path: theirs, legacy: true}),
		})),
	);
	const path = anki.export();
	const runs = [scratch(), scratch(), second].map(folder => ({
		...importInto(folder, path),
		anki: timeAnki(new Anki(), 'open', {path}),
	}));
	return {
		import: mediansOf(runs),
		export: exported,
		edit: await measureEdits(join(second, 'decks'), join(second, 'home')),
	};
}
