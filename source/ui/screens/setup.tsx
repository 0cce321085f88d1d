import {type ReactNode, useMemo, useState} from 'react';
import {titleOf} from '../../catalogue/open-deck.js';
import {modeNames, modes} from '../../games/modes.js';
import {policies} from '../../grading/verdict.js';
import {requestFor} from '../../play/deal.js';
import {categoriesOf, type GameOptions, suggestedOptions, usualLength} from '../../play/game-options.js';
import {GameSession} from '../../play/game-session.js';
import {sumOf} from '../../support/collections.js';
import {formatCount, plural} from '../../support/text.js';
import {useApp} from '../app-context.js';
import {Centred} from '../components/centred.js';
import {Lines} from '../components/lines.js';
import {innerWidth, Panel} from '../components/panel.js';
import {Screen} from '../components/screen.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {useCursor} from '../hooks/use-cursor.js';
import {useHost} from '../host.js';
import {bind} from '../keymap.js';
import {accent, bold, type Line, muted, truncate} from '../layout/line.js';
import {type RouteProps, routeFor} from '../routes.js';

type Choice = {name: string; about?: string; sets: Partial<GameOptions>};
type Setting = {label: string; choices: Choice[]};

const policyAbout = {
	fair: 'Forgives slips, not other answers.',
	strict: 'Every letter and accent counts.',
	exact: 'Every character counts.',
};

function lengthChoices({mode, limit}: GameOptions, cardCount: number): Choice[] {
	if (mode === 'sphinx') return [{name: 'Three riddles', sets: {}}];
	const lengths = [...new Set([10, usualLength, 50, limit ?? usualLength])].sort((one, other) => one - other);
	if (mode === 'war') return lengths.map(limit => ({name: plural(limit, 'question'), sets: {limit}}));
	const all = mode === 'review' ? "All of today's" : `All ${formatCount(cardCount)}`;
	const shorter = lengths
		.filter(length => length < cardCount)
		.map(limit => ({name: plural(limit, 'card'), sets: {limit}}));
	return [...shorter, {name: all, sets: {limit: undefined}}];
}

function settingsFor(options: GameOptions, categories: ReadonlyMap<string, number>): Setting[] {
	const cardCount = categories.get(options.category ?? '') ?? sumOf(categories.values(), count => count);
	const modeChoices = modeNames.map((mode): Choice => {
		const sets = {
			mode,
			limit: mode === 'review' ? undefined : (options.limit ?? usualLength),
			shuffle: mode !== 'review',
		};
		return {name: modes[mode].title, about: modes[mode].summary, sets: mode === options.mode ? {mode} : sets};
	});
	const categoryChoices = [...categories].map(([category, count]) => ({
		name: category,
		about: plural(count, 'card'),
		sets: {category},
	}));
	const orders = [
		{name: 'Shuffled', sets: {shuffle: true}},
		{name: 'As written', sets: {shuffle: false}},
	];
	return [
		{label: 'Mode', choices: modeChoices},
		{
			label: 'Category',
			choices: [{name: 'All', sets: {category: undefined}}, ...(categories.size > 1 ? categoryChoices : [])],
		},
		{label: 'Length', choices: lengthChoices(options, cardCount)},
		{label: 'Order', choices: modes[options.mode].isAlwaysShuffled ? [{name: 'Shuffled', sets: {}}] : orders},
		{
			label: 'Direction',
			choices: [
				{name: 'Question first', sets: {reverse: false}},
				{name: 'Answer first', sets: {reverse: true}},
			],
		},
		{
			label: 'Grading',
			choices: [
				{name: "The deck's own", about: 'Fair, unless the deck says not.', sets: {grading: undefined}},
				...policies.map(grading => ({
					name: grading.replace(/^./, first => first.toUpperCase()),
					about: policyAbout[grading],
					sets: {grading},
				})),
			],
		},
	];
}

/** The choice that the options amount to. A length beyond the deck's is the last one, "all". */
function chosenIndex({choices}: Setting, options: GameOptions): number {
	const index = choices.findIndex(({sets}) =>
		Object.entries(sets).every(([key, value]) => options[key as keyof GameOptions] === value),
	);
	return index === -1 ? choices.length - 1 : index;
}

export function Setup({decks}: RouteProps<'setup'>): ReactNode {
	const {profile, presets, back, replace} = useApp();
	const {quit} = useHost();
	const body = useBodySize();
	const categories = useMemo(() => categoriesOf(decks), [decks]);
	const [options, setOptions] = useState(
		(): GameOptions => ({...suggestedOptions(decks), ...presets, category: undefined}),
	);
	const settings = settingsFor(options, categories);
	const cursor = useCursor(settings.length, settings.length);
	const setting = settings[cursor.index] as Setting;

	const change = (key: string): void => {
		const {choices} = setting;
		const step = key === 'left' || key === 'h' ? -1 : 1;
		setOptions({...options, ...choices.at((chosenIndex(setting, options) + step) % choices.length)?.sets});
	};
	const start = (): void => replace(routeFor(new GameSession(profile, requestFor(decks, options))));

	const width = Math.min(body.width, 52);
	const inner = innerWidth(width);
	const rows = settings.map((row): Line => {
		const name = row.choices[chosenIndex(row, options)]?.name ?? '';
		if (row !== setting) return ['  ', muted(row.label.padEnd(12)), name];
		const [open, close] = row.choices.length > 1 ? ['‹ ', ' ›'] : ['  ', ''];
		return [
			bold(`❯ ${row.label.padEnd(10)}`, 'accent'),
			accent(open),
			...truncate([bold(name)], inner - 16),
			accent(close),
		];
	});
	const about: Line = [muted(setting.choices[chosenIndex(setting, options)]?.about ?? '')];
	const lines = body.height > 12 ? [[], ...rows, [], ['  ', ...about]] : [...rows, about];
	return (
		<Screen title={[bold('Set up a game')]} keys={bind('Set-up', {start, change, move: cursor.move, back, quit})}>
			<Centred width={width} height={lines.length + 2}>
				<Panel title={titleOf(decks)} width={width}>
					<Lines lines={lines} width={inner} />
				</Panel>
			</Centred>
		</Screen>
	);
}
