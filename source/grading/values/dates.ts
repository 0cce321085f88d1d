const months = 'january february march april may june july august september october november december'.split(' ');

function monthOf(word: string): number {
	return word.length < 3 ? 0 : months.findIndex(month => month.startsWith(word)) + 1;
}

function daysIn(text: string): string[] {
	const pieces = text.replaceAll(/(?<=\d)(?:st|nd|rd|th)\b|\b(?:the|of|on)\b/g, '').match(/\d+|[a-z]+/g) ?? [];
	const numbers = pieces.filter(piece => /\d/.test(piece));
	const words = pieces.filter(piece => !/\d/.test(piece));
	const [year = '', ...years] = numbers.filter(number => number.length > 2);
	const small = numbers.filter(number => number.length <= 2).map(Number);
	if (years.length > 0 || /[^\w ,./-]/.test(text)) return [];
	if (words.length === 1 && monthOf(words[0] ?? '') && small.length <= 1 && numbers.length > 0)
		return [`${year}-${monthOf(words[0] ?? '')}-${small[0] ?? ''}`];
	if (!/^\d+([./-])\d+\1\d+$/.test(text) || year.length !== 4 || small.length !== 2) return [];
	// 7/4/1776 is read both ways, and 1776-07-04 in one.
	const orders = numbers[0] === year ? [small] : [small, small.toReversed()];
	return orders.filter(([month = 0]) => month <= 12).map(([month, day]) => `${year}-${month}-${day}`);
}

function yearsIn(text: string): string[] {
	const [, before, year, after] =
		/^(?:(ad|bc) ?)?(\d{1,5})(?: ?(ad|ce|bce?))?$/.exec(text.replaceAll(/(?<=[a-e])\./g, '')) ?? [];
	return year && !year.startsWith('0') ? [`${(before ?? after)?.startsWith('b') ? '-' : ''}${year}`] : [];
}

function timesIn(text: string): string[] {
	const [, hour, minute, half] = /^(\d\d?)(?:[:.](\d\d))? ?(?:([ap])\.?m\.?)?$/.exec(text) ?? [];
	if (!hour || !(half || text.includes(':'))) return [];
	return [`${half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour)}:${minute ?? '00'}`];
}

/** Whether two tidy texts give the same day, year or time of day. */
export function isSameDate(guess: string, answer: string): boolean {
	if (!/\d/.test(answer) || answer.length > 40) return false;
	const [typed, expected] = [guess, answer]
		.map(text => text.toLowerCase())
		.map(text => [daysIn, yearsIn, timesIn].flatMap(read => read(text))) as [string[], string[]];
	// When the answer itself can be read both ways, the other order may be another day.
	return !(new Set(expected).size > 1 && typed.length > 1) && typed.some(reading => expected.includes(reading));
}
