import type {ReactNode} from 'react';
import {readable} from '../../content/readable.js';
import {excerpt} from '../../support/text.js';
import {Page, usePageWidth} from '../components/page.js';
import {usePageDraw} from '../hooks/use-page-draw.js';
import {unfoldedLines} from '../layout/details.js';
import type {RouteProps} from '../routes.js';

/** The extra fields that are too long for a verdict. */
export function Extras({card}: RouteProps<'extras'>): ReactNode {
	const width = usePageWidth();
	const draw = usePageDraw(card);
	const question = excerpt(readable(card.front, {fillsGaps: true}), width - 10);
	return <Page title="More" subject={question} lines={unfoldedLines(card, draw, width).slice(1)} />;
}
