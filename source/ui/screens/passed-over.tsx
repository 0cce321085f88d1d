import {type ReactNode, useMemo} from 'react';
import {groupBy} from '../../support/collections.js';
import {plural} from '../../support/text.js';
import {Page, usePageWidth} from '../components/page.js';
import {bold, type Line, truncate} from '../layout/line.js';
import {wrap} from '../layout/wrap.js';
import type {RouteProps} from '../routes.js';

export function PassedOver({items}: RouteProps<'passed-over'>): ReactNode {
	const width = usePageWidth();
	const lines = useMemo(() => {
		// The rare reasons come first: the note that was meant to be a deck is likely to be among them.
		const groups = [...groupBy(items, ({summary}) => summary?.whyNoDeck ?? '')].sort(
			([, one], [, other]) => one.length - other.length,
		);
		return groups.flatMap(([why, group], index): Line[] => [
			...(index > 0 ? [[]] : []),
			...wrap([bold(why.charAt(0).toUpperCase() + why.slice(1))], width),
			...group.map(({found}) => truncate(['  ', found.relativePath], width)),
		]);
	}, [items, width]);
	return <Page title="Passed over" subject={plural(items.length, 'file')} lines={lines} />;
}
