import {createContext, useContext} from 'react';
import type {Catalogue} from '../catalogue/catalogue.js';
import type {Overview} from '../catalogue/overview.js';
import type {Profile} from '../catalogue/profile.js';
import type {Speaker} from '../media/speaker.js';
import type {GameOptions} from '../play/game-options.js';
import type {Reports} from '../print/reports.js';
import type {Line} from './layout/line.js';
import type {Route} from './routes.js';

export type AppServices = {
	profile: Profile;
	catalogue: Catalogue;
	overview: Overview;
	/** Options from the command line. */
	presets: Partial<GameOptions>;
	reports: Reports;
	speaker: Speaker;
	open(route: Route): void;
	replace(route: Route): void;
	back(): void;
	/** Shows a line above the footer, until the next shortcut. */
	say(message: Line | undefined): void;
};

export const AppContext = createContext<AppServices | undefined>(undefined);

export const MessageContext = createContext<Line | undefined>(undefined);

/** False in a screen that lies under another. It stays mounted, and so keeps its place. */
export const IsShownContext = createContext(true);

export function useApp(): AppServices {
	const services = useContext(AppContext);
	if (!services) throw new Error('A screen needs the app around it.');
	return services;
}
