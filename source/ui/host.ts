import {createContext, useContext} from 'react';
import type {Gallery} from './gallery.js';
import type {Keyboard} from './keyboard.js';
import type {Point, Strip} from './terminal/painter.js';

/** What the screens need from the terminal that they run in. */
export type Host = {
	keyboard: Keyboard;
	/** Set by the text field that has the focus. */
	locateCaret?: () => Point;
	gallery: Gallery;
	/** Each tells where the pictures among some lines have come to stand. */
	pictureLocators: Set<() => Strip[]>;
	/** Puts all that has changed on the screen at once, before work that takes a while. */
	showNow(): void;
	/** Calls back when what has just been drawn is on the screen, and the keys that were typed before then are handled. */
	whenSeen(onSeen: () => void): void;
	lendTerminal(use: () => void): void;
	quit(): void;
};

export type Size = {columns: number; rows: number};

/** The smallest window that the screens are laid out for. */
export const leastSize: Size = {columns: 40, rows: 12};

export const HostContext = createContext<Host | undefined>(undefined);
export const SizeContext = createContext<Size>({columns: 80, rows: 24});

export function useHost(): Host {
	const host = useContext(HostContext);
	if (!host) throw new Error('A screen needs a host.');
	return host;
}

export function useSize(): Size {
	return useContext(SizeContext);
}
