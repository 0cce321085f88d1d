import type {DOMElement} from 'ink';
import type {Point} from './painter.js';

/** Where Ink has laid a box out on the screen. It has no call for this, so we ask its layout nodes. */
export function positionOf(element: DOMElement | null): Point {
	const point = {x: 0, y: 0};
	for (let node = element ?? undefined; node; node = node.parentNode) {
		point.x += node.yogaNode?.getComputedLeft() ?? 0;
		point.y += node.yogaNode?.getComputedTop() ?? 0;
	}
	return point;
}
