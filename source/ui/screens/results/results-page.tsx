import {type ReactNode, useEffect, useEffectEvent} from 'react';
import {shortPath} from '../../../catalogue/places.js';
import {formatDuration} from '../../../play/clock.js';
import type {Result} from '../../../play/result.js';
import {causeOf} from '../../../support/errors.js';
import {excerpt} from '../../../support/text.js';
import {useApp} from '../../app-context.js';
import {Centred} from '../../components/centred.js';
import {Lines} from '../../components/lines.js';
import {usePageWidth} from '../../components/page.js';
import {Screen} from '../../components/screen.js';
import {useBodySize} from '../../hooks/use-body-size.js';
import {useScroll, windowOf} from '../../hooks/use-scroll.js';
import {useHost} from '../../host.js';
import {bind} from '../../keymap.js';
import {bold, type Line, muted, type Span} from '../../layout/line.js';

type Props = {
	/** What was played. */
	game: object;
	result: Result;
	heading: Span;
	sections: readonly Line[][];
	keys: Parameters<typeof bind<'Results'>>[1];
};

/** Writes the report that `--report` asked for, and gives the way to ask for one. */
function useReport(game: object, result: Result): (() => void) | false {
	const {reports, open, say} = useApp();
	const write = (named: Result): void => {
		reports.write(game, named).then(
			path => say([`Wrote ${shortPath(path)}`]),
			error => say([bold('! ', 'bad'), causeOf(error)]),
		);
	};
	const hasAnswers = result.answers.length > 0;
	const writeIfDue = useEffectEvent(() => {
		if (hasAnswers && reports.isDueFor(game)) write({...result, names: reports.namesFor(game) ?? result.names});
	});
	useEffect(() => writeIfDue(), []);
	const askForName = (): void =>
		open({
			screen: 'ask',
			title: 'Write a report',
			label: 'Name',
			remark: 'Whose result is it? Without a name, the page has a line to write one on.',
			onDone: name => write({...result, names: name === '' ? [] : [name]}),
		});
	return hasAnswers && (result.names.length > 0 ? () => write(result) : askForName);
}

/** How any game or test ends. */
export function ResultsPage({game, result, heading, sections, keys}: Props): ReactNode {
	const {back} = useApp();
	const {quit} = useHost();
	const {height} = useBodySize();
	const width = usePageWidth();
	const report = useReport(game, result);
	const gap: Line[] = height > 12 ? [[]] : [];
	const lines = sections.flatMap(section => (section.length > 0 ? [...gap, ...section] : []));
	const {offset, move} = useScroll(lines.length - height, height - 1);
	const duration = result.answers.length > 0 ? ` · ${formatDuration(result.taken)}` : '';
	return (
		<Screen
			title={[heading]}
			corner={[muted(`${excerpt(result.title, width - 24)}${duration}`)]}
			keys={bind('Results', {...keys, report, scroll: move, decks: keys.decks ?? back, quit})}
			// Time may have run out in the middle of a word.
			guard={result.limit === result.taken ? 'the rest of a word' : undefined}
		>
			<Centred width={width} height={height > 30 ? lines.length + 6 : height}>
				<Lines lines={windowOf(lines, offset, height)} width={width} />
			</Centred>
		</Screen>
	);
}
