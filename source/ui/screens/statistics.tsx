import {type ReactNode, useMemo} from 'react';
import {titleOf} from '../../catalogue/open-deck.js';
import {today} from '../../progress/day.js';
import {useApp} from '../app-context.js';
import {Page, usePageWidth} from '../components/page.js';
import {statisticsReport} from '../layout/statistics-report.js';
import type {RouteProps} from '../routes.js';

export function Statistics({decks}: RouteProps<'statistics'>): ReactNode {
	const {profile} = useApp();
	const width = usePageWidth();
	const statistics = useMemo(() => profile.statistics(decks), [profile, decks]);
	const lines = useMemo(() => statisticsReport(statistics, today(), width), [statistics, width]);
	return <Page title="Statistics" subject={titleOf(decks)} lines={lines} />;
}
