// What Anki writes into a field besides HTML.

import {embeddedName, namelessPicture} from '../media-names.js';
import {colonsInGap} from '../numbered-gaps.js';
import {mediaMarker} from '../parts.js';

export function markerFor(kind: 'picture' | 'sound', source = ''): string {
	return mediaMarker({kind, source: source.startsWith('data:') ? embeddedName(source) : source || namelessPicture});
}

/** Anki's marks for sound and speech, as ours. */
function withMarkers(html: string): string {
	return html
		.replaceAll(/\[sound:([^\]<]{1,300})\]/g, (_, file: string) => markerFor('sound', file.trim()))
		.replaceAll(/\[anki:tts ([^\]]{1,200})\]([^[]{0,5000})\[\/anki:tts\]/g, (_, options: string, text: string) =>
			mediaMarker({
				kind: 'speech',
				language: /lang=([a-z]{2,3}(?:[_-]\w{2,8})?)/.exec(options)?.[1] ?? 'en',
				text: text.replaceAll(/<[^<>]*>/g, ' ').trim(),
			}),
		);
}

/** Two colons that HTML keeps apart, as in `std:<!-- -->:vector`. Anki takes those for no hint. */
const splitColons = /(?::|&#58;)(?:<[^<>]*>)+(?::|&#58;)|:&#58;|&#58;(?::|&#58;)/g;

function withColonsApart(html: string): string {
	if (html.search(splitColons) === -1) return html;
	return html.replaceAll(/(?<=\{\{c\d[\d,]{0,20}::)(?:[^}]|\}(?!\})){1,5000}/g, hidden =>
		hidden.replaceAll(splitColons, colonsInGap),
	);
}

export function withOurMarks(html: string): string {
	return withColonsApart(html.includes('[') ? withMarkers(html) : html);
}
