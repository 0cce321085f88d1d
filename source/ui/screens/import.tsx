import {basename} from 'node:path';
import {type ReactNode, useEffect, useState} from 'react';
import type {ImportStatus} from '../../anki/import/import.js';
import {describeImport} from '../../anki/import/summary.js';
import {causeOf} from '../../support/errors.js';
import {useApp} from '../app-context.js';
import {Lines} from '../components/lines.js';
import {Page, usePageWidth} from '../components/page.js';
import {Screen} from '../components/screen.js';
import {progressLine} from '../layout/bars.js';
import {bold, type Line, muted} from '../layout/line.js';
import {wrap} from '../layout/wrap.js';
import type {RouteProps} from '../routes.js';

export function Import({path}: RouteProps<'import'>): ReactNode {
	const {catalogue, profile} = useApp();
	const width = usePageWidth();
	const [status, setStatus] = useState<ImportStatus>({task: 'Unpacking', share: 0});
	const [outcome, setOutcome] = useState<Line[]>();

	useEffect(() => {
		// Drawn only when the percentage moves.
		const onStatus = (next: ImportStatus): void =>
			setStatus(shown => (next.task === shown.task && next.share - shown.share < 0.02 ? shown : next));
		import('../../anki/import/import.js')
			.then(({importPackage}) => importPackage(path, catalogue.folder, profile.progress, onStatus))
			.then(summary => setOutcome(describeImport(summary).map(line => [line])))
			.catch(error => setOutcome([[bold('! ', 'bad'), causeOf(error)]]));
	}, [path, catalogue, profile]);

	if (outcome)
		return <Page title="Import" subject={basename(path)} lines={outcome.flatMap(line => wrap(line, width))} />;
	return (
		<Screen title={[bold('Import'), muted(` · ${basename(path)}`)]} keys={[]}>
			<Lines lines={[[], progressLine(status.task, status.share, Math.min(width, 60))]} width={width} />
		</Screen>
	);
}
