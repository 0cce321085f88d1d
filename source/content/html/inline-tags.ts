// The few tags that are read outside Anki's fields too: <img>, <sup> and <sub>.

import {loadLibrary} from '../../support/libraries.js';
import {type Part, textPart} from '../parts.js';
import {asScript, type Level} from '../scripts.js';

const image = /<img\s[^<>]{1,100000}>/gi;
const script = /(?<=\S)<(su[bp])>([^<>\n]{1,200})<\/\1>|<(su[bp])>([^<>\n]{1,200})<\/\3>(?=\S)/gi;

const nestedScript = /<(?<=<su[bp]>[^<>\n]{1,200}<)(su[bp])>([^<>\n]{1,200})<\/\1>/g;

function attributeOf(tag: string, name: string): string | undefined {
	const [, ...values] = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag) ?? [];
	const value = values.find(Boolean);
	return value?.includes('&') ? loadLibrary('entities/decode').decodeHTML(value) : value;
}

export function replaceImageTags(text: string, replace: (part: Part) => string): string {
	return text.replaceAll(image, tag => {
		const source = attributeOf(tag, 'src');
		return source ? replace({kind: 'picture', source, description: attributeOf(tag, 'alt')}) : tag;
	});
}

/** A script that `keeps` is left as text in brackets, as one with a gap in it must be. */
export function replaceScriptTags(
	text: string,
	replace: (part: Part) => string,
	keeps: (inner: string) => boolean,
): string {
	if (!/<su[bp]>/i.test(text)) return text;
	const flattened = text.replaceAll(nestedScript, (whole, level: Level, inner: string) =>
		keeps(inner) ? whole : asScript(inner, level),
	);
	return flattened.replaceAll(script, (_, ...groups: string[]) => {
		const level = (groups[0] ?? groups[2])?.toLowerCase() as Level;
		const inner = groups[1] ?? groups[3] ?? '';
		if (keeps(inner)) return `${replace(textPart(level === 'sup' ? '^(' : '_('))}${inner})`;
		return replace(textPart(asScript(inner, level)));
	});
}
