// The little Markdown that card text may hold: code and emphasis.

export type Run = {text: string; style?: 'code' | 'bold' | 'italic'};

const codeSpan = /(?<!`)(`{1,3})(?!`)(.{1,20000}?)(?<!`)\1(?!`)/gs;

// Marks count only at the edge of a word, so `2*3*4`, `snake_case` and `__init__` stay as they are.
const emphasis =
	/(?<![^\s(["'])(?!__[a-z_]+__)(\*{1,3}|_{1,2})([^\s*_.](?:[^*_\n]{0,300}[^\s*_])?)\1(?![^\s)\]"'.,;:!?])/g;

function split(text: string, pattern: RegExp, matched: (mark: string, inner: string) => Run): Run[] {
	const runs: Run[] = [];
	let end = 0;
	for (const match of text.matchAll(pattern)) {
		runs.push({text: text.slice(end, match.index)}, matched(match[1] ?? '', match[2] ?? ''));
		end = match.index + match[0].length;
	}
	runs.push({text: text.slice(end)});
	return runs.filter(run => run.text !== '');
}

function codeRun(ticks: string, inner: string): Run {
	const isBlock = ticks.length === 3 && inner.includes('\n');
	return {text: isBlock ? inner.replace(/^[\w+#-]* *\n/, '').trimEnd() : inner.trim() || inner, style: 'code'};
}

export function parseMarkup(text: string): Run[] {
	if (!/[`*_]/.test(text)) return [{text}];
	return split(text, codeSpan, codeRun).flatMap(run =>
		run.style
			? run
			: split(run.text, emphasis, (mark, inner) => ({text: inner, style: mark.length > 1 ? 'bold' : 'italic'})),
	);
}

export function stripMarkup(text: string): string {
	return parseMarkup(text)
		.map(run => run.text)
		.join('');
}

/** The code, if the text is code and nothing else. */
export function wholeCode(text: string): string | undefined {
	const [first, ...rest] = parseMarkup(text.trim());
	return first?.style === 'code' && rest.length === 0 ? first.text : undefined;
}

/** The text with its code blanked out, at the same length, so that a search skips code and keeps its offsets. */
export function maskCode(text: string): string {
	return text.includes('`') ? text.replaceAll(codeSpan, code => '`'.repeat(code.length)) : text;
}
