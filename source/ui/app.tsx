import {basename} from 'node:path';
import {type ComponentType, memo, type ReactNode, useEffect, useMemo, useState} from 'react';
import {Speaker} from '../media/speaker.js';
import {AppContext, type AppServices, IsShownContext, MessageContext} from './app-context.js';
import {isTooSmall, TooSmall} from './components/too-small.js';
import {useStore} from './hooks/use-store.js';
import {useSize} from './host.js';
import {bold, type Line} from './layout/line.js';
import type {Route, RouteProps} from './routes.js';
import {Ask} from './screens/ask.js';
import {Actions} from './screens/browser/actions.js';
import {Browser} from './screens/browser/browser.js';
import {CardDetail} from './screens/browser/card-detail.js';
import {TagPrompt} from './screens/browser/tag-prompt.js';
import {Columns} from './screens/columns.js';
import {Confirm} from './screens/confirm.js';
import {Extras} from './screens/extras.js';
import {AddCards} from './screens/form/add-cards.js';
import {Conflict} from './screens/form/conflict.js';
import {EditCard} from './screens/form/edit-card.js';
import {Import} from './screens/import.js';
import {NewDeck} from './screens/new-deck.js';
import {PassedOver} from './screens/passed-over.js';
import {Picker} from './screens/picker/picker.js';
import {EnlargedPicture} from './screens/picture.js';
import {Play} from './screens/play/play.js';
import {Problems} from './screens/problems.js';
import {ExamForm} from './screens/readiness/exam-form.js';
import {ReadinessMap} from './screens/readiness/readiness-map.js';
import {Results} from './screens/results/results.js';
import {TestResults} from './screens/results/test-results.js';
import {Settings} from './screens/settings/settings.js';
import {Choose} from './screens/setup/choose.js';
import {Setup} from './screens/setup/setup.js';
import {Statistics} from './screens/statistics.js';
import {Test} from './screens/test/test.js';

const screens: {[Screen in Route['screen']]: ComponentType<RouteProps<Screen>>} = {
	picker: Picker,
	setup: Setup,
	settings: Settings,
	choose: Choose,
	play: Play,
	results: Results,
	test: Test,
	'test-results': TestResults,
	ask: Ask,
	problems: Problems,
	'passed-over': PassedOver,
	columns: Columns,
	confirm: Confirm,
	statistics: Statistics,
	browser: Browser,
	actions: Actions,
	tag: TagPrompt,
	readiness: ReadinessMap,
	exam: ExamForm,
	card: CardDetail,
	extras: Extras,
	picture: EnlargedPicture,
	add: AddCards,
	edit: EditCard,
	conflict: Conflict,
	'new-deck': NewDeck,
	import: Import,
};

const Routed = memo(({route}: {route: Route}): ReactNode => {
	const Screen = screens[route.screen] as ComponentType<object>;
	return <Screen {...route} />;
});

type Visit = {route: Route; key: number};

let visitCount = 0;
const visit = (route: Route): Visit => ({route, key: visitCount++});

type Props = Pick<AppServices, 'profile' | 'catalogue' | 'overview' | 'presets' | 'reports'> & {
	firstRoute?: Route;
	firstMessage?: Line;
};

/** A stack of screens, with the deck picker at the bottom. */
export function App({profile, catalogue, overview, presets, reports, firstRoute, firstMessage}: Props): ReactNode {
	const [stack, setStack] = useState(() => [visit({screen: 'picker'}), ...(firstRoute ? [visit(firstRoute)] : [])]);
	const [message, say] = useState(firstMessage);
	useStore(profile.progress);
	const {recovery} = profile.progress;
	useEffect(() => {
		// Without the folder, so that it fits.
		if (recovery) say([bold('! ', 'bad'), recovery.replace(profile.progress.path, basename(profile.progress.path))]);
	}, [recovery, profile]);
	const isCramped = isTooSmall(useSize());
	const services = useMemo(
		(): AppServices => ({
			profile,
			catalogue,
			overview,
			presets,
			reports,
			say,
			speaker: new Speaker(),
			open: route => setStack(visits => [...visits, visit(route)]),
			replace: route => setStack(visits => [...visits.slice(0, -1), visit(route)]),
			back: () => setStack(visits => visits.slice(0, Math.max(1, visits.length - 1))),
		}),
		[profile, catalogue, overview, presets, reports],
	);
	return (
		<AppContext value={services}>
			<MessageContext value={message}>
				{isCramped && <TooSmall />}
				{stack.map(({route, key}, index) => (
					<IsShownContext key={key} value={!isCramped && index === stack.length - 1}>
						<Routed route={route} />
					</IsShownContext>
				))}
			</MessageContext>
		</AppContext>
	);
}
