import {expect, test} from 'vitest';
import {bar} from '../../source/ui/layout/bars.js';
import {forecastChart} from '../../source/ui/layout/forecast-chart.js';
import {plainText} from '../../source/ui/layout/line.js';
import {cutApart} from '../../source/ui/layout/names.js';
import {renderApp} from '../support/app.js';
import {sums} from '../support/command.js';
import {openProfile, skipDays, startGame} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const wide = {columns: 160, rows: 45};

test("a wide picker has today's plan, the streak and a heatmap, and a narrow one the streak", () => {
	const files = {'sums.csv': sums(5)};
	const profile = openProfile();
	for (let day = 0; day < 3; day++) {
		startGame(profile, scratch(files), {mode: 'round'}).takeTurn('2');
		skipDays(1);
	}
	const app = renderApp(files, {...wide, profile});
	expect(app.screen).toMatch(/Today.*0 due \+ 5 new.*From sums 5.*Streak 3 days · 0 answered today/s);
	expect(app.screen.match(/█/g)).toHaveLength(3);
	expect(app.resize(80, 24).screen).toMatch(/^ Flashcards .* streak 3\n/);
});

test('a name is whole while there is room, and cut names differ', () => {
	const names = ['Wortschatz', 'Grammatik', 'Hören 1', 'Hören 2'].map(
		end => `Lektion 1 Kennenlernen und Begrüßen ${end}`,
	);
	const app = renderApp(Object.fromEntries(names.map(name => [`${name}.csv`, 'a,b\n'])), wide);
	for (const name of names) expect(app.screen).toContain(`│   ${name} `);
	const cut = names.map(name => cutApart(name, names, 20));
	expect(cut).toEqual(['Lektion 1…Wortschatz', 'Lektion 1 …Grammatik', 'Lektion 1 Ke…Hören 1', 'Lektion 1 Ke…Hören 2']);
	expect(app.resize(40, 12).screen).toMatch(/…Gram.*…Hören 1.*…Hören 2/s);
});

test('a wide browser draws the selected card', () => {
	const app = renderApp({'a.md': 'Q: Solve $x^2$\nA: two\nNote: Or minus two\nTags: exam\n'}, wide).press('b');
	expect(app.screen).toMatch(/│ Solve x² .*│ Answer +two.*│ Note +Or minus two.*│ Tags +exam/s);
});

test('wide statistics stand in columns', () => {
	const app = renderApp({'sums.csv': sums(5)}, wide).press('t');
	expect(app.screen).toMatch(/Calendar.*Mastery/);
	expect(app.resize(80, 24).screen).not.toMatch(/Calendar.*Mastery/);
});

test('the forecast has a column for each day, as tall as its count', () => {
	expect(forecastChart([40, 0, 10, 25], 4, 20, 2).map(plainText)).toEqual([
		'40             25',
		'███       10   ▂▂▂',
		'███   ·   ▄▄▄  ███',
		'Now  Tue  Wed  Thu',
	]);
});

test('a bar takes its colour from its value', () => {
	expect([1, 5, 9].map(part => bar(part, 10, 10)[0].tone)).toEqual(['bad', 'middling', 'good']);
});
