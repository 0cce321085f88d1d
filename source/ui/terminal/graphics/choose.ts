// The one place where a protocol is chosen.

import type {PictureSetting} from '../../../model/deck-settings.js';
import {drawBlocks} from './blocks.js';
import type {Encoder, Graphics} from './drawing.js';
import {drawIterm2} from './iterm2.js';
import {kittyDirect, kittyPlaceholders} from './kitty.js';
import type {Abilities} from './probe.js';
import {drawSixel} from './sixel.js';
import {type Outer, passedThrough} from './tmux.js';

/** In tmux, `own` is what tmux itself can draw. */
export type Terminal = {own: Abilities; isTmux?: boolean; outer?: Outer};

type Protocol = Exclude<PictureSetting, 'auto' | 'off'>;

/** Small, so that a picture that is drawn in pixels stays inside its cells. */
const assumedCell = {width: 8, height: 16};

/** Others answer kitty's question and then draw the placeholders as boxes, as kitty did before 0.28. */
function knowsPlaceholders(name: string): boolean {
	return /kitty|ghostty/i.test(name) && !/^kitty\(0\.(?:1?\d|2[0-7])\./.test(name);
}

function protocolFor({own, isTmux, outer}: Terminal): Protocol {
	if (isTmux) {
		if (outer?.passesThrough && knowsPlaceholders(outer.name)) return 'kitty';
		// tmux claims sixel inside any terminal, and shows plus signs where that has none.
		return own.hasSixel && outer?.hasSixel ? 'sixel' : 'blocks';
	}
	if (own.hasKitty && /kitty|ghostty/i.test(own.name)) return 'kitty';
	// In VS Code pictures are off until a setting turns them on, and sixel with them.
	if (/iTerm|WezTerm|mintty/.test(own.name) || (/xterm\.js/.test(own.name) && own.hasSixel)) return 'iterm2';
	if (own.hasSixel) return 'sixel';
	return own.hasKitty ? 'kitty' : 'blocks';
}

export function chooseGraphics(setting: PictureSetting, terminal: Terminal): Graphics {
	const {own, isTmux, outer} = terminal;
	const name = setting === 'auto' || setting === 'off' ? protocolFor(terminal) : setting;
	const isDirect = !isTmux && own.hasKitty && !knowsPlaceholders(own.name);
	const encoders: Record<Protocol, Encoder> = {
		kitty: isDirect ? kittyDirect : kittyPlaceholders(isTmux ? passedThrough : undefined),
		// tmux drops this protocol's codes.
		iterm2: isTmux ? drawBlocks : drawIterm2,
		sixel: drawSixel,
		blocks: drawBlocks,
	};
	const isBlocks = encoders[name] === drawBlocks;
	return {
		name: isBlocks ? 'blocks' : name,
		cell: (!isBlocks && (outer?.cell ?? own.cell)) || assumedCell,
		encode: encoders[name],
	};
}
