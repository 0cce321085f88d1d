import {basename} from 'node:path';
import {type ReactNode, useMemo, useState} from 'react';
import {isError, type Problem} from '../../decks/problems.js';
import {formatCount} from '../../support/text.js';
import {useApp} from '../app-context.js';
import {Page, usePageWidth} from '../components/page.js';
import {useEditor} from '../hooks/use-editor.js';
import {bold, type Line, muted} from '../layout/line.js';
import {labelled, wrap} from '../layout/wrap.js';
import type {RouteProps} from '../routes.js';

const mostShown = 500;

function problemLines(problems: readonly Problem[], width: number): Line[] {
	if (problems.length === 0) return [[bold('✓ ', 'good'), 'Every line was read.']];
	const shown = problems.slice(0, mostShown).flatMap(problem => {
		const place = bold(problem.line === 0 ? 'File ' : `Line ${problem.line} `);
		const kind = isError(problem) ? bold('✗ ', 'bad') : muted('? ');
		return labelled([kind], [place, muted(isError(problem) ? 'unread: ' : 'warning: '), problem.message], width);
	});
	const rest = problems.length - mostShown;
	return rest > 0
		? [...shown, ...wrap([muted(`"flashcards check" lists the other ${formatCount(rest)}.`)], width)]
		: shown;
}

export function Problems({deck}: RouteProps<'problems'>): ReactNode {
	const {catalogue} = useApp();
	const width = usePageWidth();
	const openEditor = useEditor();
	const [{path, problems}, setDeck] = useState(deck);
	const lines = useMemo(() => problemLines(problems, width), [problems, width]);
	const edit = (): void => {
		openEditor(path, (problems.find(isError) ?? problems[0])?.line || 1);
		setDeck(catalogue.reopen(path));
	};
	return <Page title="Problems" subject={basename(path)} lines={lines} onEditor={edit} />;
}
