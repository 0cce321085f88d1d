import {asScript, type Level} from '../../../content/scripts.js';
import {loadLibrary} from '../../../support/libraries.js';

type Attributes = Record<string, string | undefined>;

/** `parents` are the names of the open elements, outermost first. Namespace prefixes are left off element names. */
type Handlers = {
	open?(name: string, attributes: Attributes, parents: readonly string[]): void;
	text?(text: string, parents: readonly string[]): void;
	close?(name: string): void;
};

const deepestNesting = 50;

export function walkXml(xml: string | undefined, handlers: Handlers): void {
	const parents: string[] = [];
	const {Parser} = loadLibrary('htmlparser2');
	const parser = new Parser(
		{
			onopentag(written, attributes) {
				const name = written.slice(written.indexOf(':') + 1);
				handlers.open?.(name, attributes, parents);
				if (parents.push(name) > deepestNesting) throw new Error('its XML is nested too deeply');
			},
			ontext: text => handlers.text?.(text, parents),
			onclosetag() {
				const name = parents.pop() ?? '';
				handlers.close?.(name);
			},
		},
		{xmlMode: true},
	);
	parser.end(xml);
}

/** Passes on a cell's own text, with the runs that are raised or lowered, and without the phonetic guide above it. */
export function textGatherer(take: (text: string) => void): {
	open(name: string, attributes: Attributes): void;
	text(text: string, parents: readonly string[]): void;
} {
	let level: Level | undefined;
	return {
		open(name, {val}) {
			if (name === 'r') level = undefined;
			if (name === 'vertAlign') level = val === 'superscript' ? 'sup' : val === 'subscript' ? 'sub' : undefined;
		},
		text(text, parents) {
			if (parents.at(-1) !== 't' || parents.at(-2) === 'rPh') return;
			take(
				level && parents.at(-2) === 'r' && text.trim() !== ''
					? text.replace(/\S.*\S|\S/s, own => asScript(own, level as Level))
					: text,
			);
		},
	};
}

/** Excel writes a control character as `_x000D_`. */
export function unescapeCell(text: string): string {
	const unescaped = text.replaceAll(/_x([\da-f]{4})_/gi, (_, code: string) =>
		String.fromCharCode(Number.parseInt(code, 16)),
	);
	return unescaped.replaceAll(/\r\n?/g, '\n').replaceAll('\0', '');
}
