import type {Token} from './tokens.js';

const units = `zero one two three four five six seven eight nine ten eleven twelve
	thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ordinals = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
	fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const scales: ReadonlyArray<[string, number]> = [
	['hundred', 100],
	['thousand', 1e3],
	['million', 1e6],
	['billion', 1e9],
];

type Reading = {value: number; end: number};

function readBelowHundred(tokens: readonly Token[], start: number): Reading | undefined {
	const word = tokens[start]?.text ?? '';
	const next = tokens[start + 1]?.text ?? '';
	if (units.includes(word)) return {value: units.indexOf(word), end: start + 1};
	if (!tens.includes(word)) return undefined;
	const value = (tens.indexOf(word) + 2) * 10;
	const unit = units.indexOf(next);
	return unit >= 1 && unit <= 9 ? {value: value + unit, end: start + 2} : {value, end: start + 1};
}

/** Reads a number that uses the first `scaleCount` scales at most. */
function readNumber(tokens: readonly Token[], start: number, scaleCount: number): Reading | undefined {
	const scale = scales[scaleCount - 1];
	if (!scale) return readBelowHundred(tokens, start);
	const head = readNumber(tokens, start, scaleCount - 1);
	if (!head || tokens[head.end]?.text !== scale[0]) return head;
	const tail = readNumber(tokens, head.end + (tokens[head.end + 1]?.text === 'and' ? 2 : 1), scaleCount - 1);
	return {value: head.value * scale[1] + (tail?.value ?? 0), end: tail?.end ?? head.end + 1};
}

/** The same tokens with English number words as digits: `twenty one` becomes `21`, `third` becomes `3rd`. */
export function withNumerals(tokens: readonly Token[]): Token[] {
	const result: Token[] = [];
	const add = (kind: Token['kind'], text: string): number => result.push({kind, text, written: text});
	let next = 0;
	for (const [index, token] of tokens.entries()) {
		if (index < next) continue;
		const reading = readNumber(tokens, index, scales.length);
		const ordinal = ordinals.indexOf(token.text);
		if (reading) {
			add('number', String(reading.value));
			next = reading.end;
		} else if (ordinal >= 0) {
			add('number', String(ordinal + 1));
			add('word', ['st', 'nd', 'rd'][ordinal] ?? 'th');
		} else {
			result.push(token);
		}
	}
	return result;
}
