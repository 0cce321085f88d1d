import {type ReactNode, useMemo} from 'react';
import {today} from '../../support/day.js';
import {Page} from '../components/page.js';
import {useBodySize} from '../hooks/use-body-size.js';
import {statisticsReport} from '../layout/statistics-report.js';
import type {RouteProps} from '../routes.js';

export function Statistics({title, statistics}: RouteProps<'statistics'>): ReactNode {
	const width = Math.min(useBodySize().width, 200);
	const lines = useMemo(() => statisticsReport(statistics, today(), width), [statistics, width]);
	return <Page title="Statistics" subject={title} lines={lines} width={width} />;
}
