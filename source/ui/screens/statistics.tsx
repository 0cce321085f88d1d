import {type ReactNode, useMemo} from 'react';
import {today} from '../../progress/day.js';
import {titleOf} from '../../session/open-deck.js';
import {useApp} from '../app-context.js';
import {Page, usePageWidth} from '../components/page.js';
import {statisticsReport} from '../layout/statistics-report.js';
import type {RouteProps} from '../routes.js';

export function Statistics({decks}: RouteProps<'statistics'>): ReactNode {
	const {workspace} = useApp();
	const width = usePageWidth();
	const statistics = useMemo(() => workspace.statistics(decks), [workspace, decks]);
	const lines = useMemo(() => statisticsReport(statistics, today(), width), [statistics, width]);
	return <Page title="Statistics" subject={titleOf(decks)} lines={lines} />;
}
