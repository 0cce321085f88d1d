import {tidy} from '../tokens.js';
import {type Comparison, retry} from '../verdict.js';
import {asksForNotation, asksForUnit, haveSameNotation} from './notation.js';
import {numberIn} from './numbers.js';
import {isCarelessFor, unitCalled} from './units.js';

/** A number or a range, and its unit in pieces: `km/h` is `km`, `/` and `h`. */
type Quantity = {values: number[]; unit: string[]};

const hedge = /^(?:about|approximately|approx\.?|around|roughly|circa|ca?\.|[~≈]) ?/i;

function valuesIn(text: string): number[] | undefined {
	const single = numberIn(text);
	if (single !== undefined) return [single];
	const [, ...ends] =
		/^(?:from )?(.+?)%?(?: to | thru | through | ?- ?|\.\.)(.+)$/i.exec(text) ??
		/^between (.+) and (.+)$/i.exec(text) ??
		[];
	const values = ends.map(numberIn);
	return values.length === 2 && values.every(value => value !== undefined) ? values : undefined;
}

function unitIn(text: string): string[] | undefined {
	const simple = text
		.replace(
			/^(?:degrees?|deg|°) ?(c|f|celsius|centigrade|fahrenheit)$/i,
			(_, scale: string) => `°${scale.charAt(0).toUpperCase()}`,
		)
		.replace(/^(?:degrees?|°) ?(k|kelvin)$/i, 'K')
		.replace(/per cent/i, '%')
		.replace(/beats per minute/i, 'bpm')
		.replace(/miles per hour/i, 'mph')
		.replace(/mm hg/i, 'mmHg')
		.replace(/light[ -]year/i, 'lightyear')
		.replaceAll(
			/(square|sq|cubic) (\p{L}+)/giu,
			(_, power: string, unit: string) => `${unit}^${/^c/i.test(power) ? 3 : 2}`,
		)
		.replaceAll(/ squared/gi, '^2')
		.replaceAll(/ cubed/gi, '^3')
		.replaceAll(/ per /gi, '/')
		.replaceAll(
			/[ ·⋅*](\p{L}+)\^-([123])/gu,
			(_, unit: string, power: string) => `/${unit}${power === '1' ? '' : power}`,
		);
	const pieces = simple.match(/[^\s\d/^·⋅*-]+|[/\d]/g) ?? [];
	const isKnown = (piece: string): boolean =>
		/^[/23]$/.test(piece) ||
		[
			piece,
			piece.toUpperCase(),
			piece.replace(/..$/, end => end.charAt(0).toUpperCase() + end.slice(1)),
			piece.slice(0, -1) + piece.slice(-1).toUpperCase(),
		].some(unitCalled);
	return !/^[/\d]/.test(pieces[0] ?? '') && pieces.every(isKnown) ? pieces : undefined;
}

function quantityIn(tidyText: string): Quantity | undefined {
	const text = tidyText
		.replace(hedge, '')
		.replace(/\.$/, '')
		.replace(/^([$€£¥]) ?(.+)/, '$2 $1');
	if (text.length > 60) return undefined;
	// The number is as long as it can be.
	for (let end = text.length; end > 0; end--) {
		if (end < text.length && !/^(?:\d[^\d.,]|\S )/.test(text.slice(end - 1, end + 1))) continue;
		const values = valuesIn(text.slice(0, end));
		const unit = values && unitIn(text.slice(end).trim());
		if (values && unit) return {values, unit};
	}
	return undefined;
}

/** How many powers of ten the typed unit is of the answer's. Nothing if they measure different things. */
function powerBetween(typed: readonly string[], unit: readonly string[]): number | undefined {
	if (typed.length !== unit.length) return undefined;
	let power = 0;
	for (const [index, own] of unit.entries()) {
		const piece = typed[index] as string;
		// Few keyboards have the degree sign.
		if (piece === own || isCarelessFor(piece, own) || `°${piece.toUpperCase()}` === own || `°${own}` === piece)
			continue;
		const one = unitCalled(piece);
		const other = unitCalled(own);
		if (!one || one.name !== other?.name) return undefined;
		power += (one.power - other.power) * (unit.slice(0, index).includes('/') ? -1 : 1) * (Number(unit[index + 1]) || 1);
	}
	return power;
}

function areEqual(typed: readonly number[], values: readonly number[], power = 0): boolean {
	return (
		typed.length === values.length &&
		values.every((value, index) => Math.abs((typed[index] as number) * 10 ** power - value) <= Math.abs(value) * 1e-14)
	);
}

function isNamedIn(question: string, unit: readonly string[]): boolean {
	const named = (question.match(/°?[\p{L}%$€£]+/gu) ?? [])
		.filter(word => word.length > 2 || unit.includes(word))
		.map(word => unitCalled(word)?.name);
	if (named.includes('celsius') || named.includes('fahrenheit') || /angle/i.test(question)) named.push('degree');
	if (/percentage/i.test(question)) named.push('percent');
	return unit.every(piece => !unitCalled(piece) || named.includes(unitCalled(piece)?.name));
}

/** A percentage is a plain number times ten to this. Other quantities are no plain numbers. */
function percentPower({unit}: Quantity): number {
	return unit.length === 0 ? 0 : unitCalled(unit.join(''))?.name === 'percent' ? -2 : Number.NaN;
}

/** Whether the question has the answer's value written in another way, which in any language asks for a conversion. */
function holdsValue(question: string, expected: Quantity): boolean {
	const text = tidy(question.slice(0, 200));
	const numbers = text.match(/(?<![\d/.,] ?|[-+*×^] ?)\d(?:[\d.,/ ]*\d)?(?: ?(?:%|\p{L}+))?/gu) ?? [];
	// With two numbers it is a sum, and its result may be one of them by chance.
	if (numbers.length > 1 || /\d ?[-+*×^]/.test(text)) return false;
	return [text, ...numbers.flatMap(number => [number, number.replace(/ ?\p{L}+$/u, '')])].some(written => {
		const given = quantityIn(written);
		const power = given && (powerBetween(given.unit, expected.unit) ?? percentPower(given) - percentPower(expected));
		return given && areEqual(given.values, expected.values, power);
	});
}

/** Nothing unless both texts are quantities. */
export function compareQuantities(guess: string, answer: string, question: string): Comparison | undefined {
	const expected = quantityIn(answer);
	const typed = expected && quantityIn(guess);
	// 6/8 is not simplified, and 3/2 is no blood pressure of 120/80.
	const fractionIn = (text: string): string | undefined => /\d+\/\d+/.exec(text)?.[0];
	const ownFraction = fractionIn(answer);
	const typedFraction = fractionIn(guess);
	if (
		!expected ||
		!typed ||
		(ownFraction && typedFraction && ownFraction !== typedFraction && !/\d \d/.test(guess + answer))
	)
		return undefined;
	const power = powerBetween(typed.unit, expected.unit);
	const isConversion = (): boolean => holdsValue(question, expected);
	const asAsked = (): Comparison =>
		haveSameNotation(guess, answer) || !(asksForNotation(question) || isConversion())
			? {outcome: 'right'}
			: retry('form');
	if (power !== undefined && areEqual(typed.values, expected.values, power))
		return power !== 0 && (asksForUnit(question, expected.unit) || isConversion()) ? retry('unit') : asAsked();
	if (areEqual(typed.values, expected.values, percentPower(typed) - percentPower(expected))) return asAsked();
	if (!areEqual(typed.values, expected.values)) return {outcome: 'wrong'};
	const only = [typed, expected].filter(({unit}) => unit.length > 0);
	if (only.length === 1 && isNamedIn(question, only[0]?.unit ?? [])) return {outcome: 'right'};
	return expected.unit.length > 0 ? retry('unit') : {outcome: 'close', doubt: 'judge'};
}

/** Whether a unit among other words has become another by its case alone, as in `a 5 MW laser` for `a 5 mW laser`. */
export function changesUnitByCase(guess: string, answer: string): boolean {
	const symbolsIn = (text: string): string[] => text.match(/(?<=\d ?)\p{L}{2,3}(?!\p{L})/gu) ?? [];
	const typed = symbolsIn(guess);
	const symbols = symbolsIn(answer);
	return symbols.some((symbol, index) => {
		const other = typed[index] ?? '';
		return (
			other !== symbol &&
			other.toLowerCase() === symbol.toLowerCase() &&
			!!unitCalled(symbol) &&
			!!unitCalled(other) &&
			!isCarelessFor(other, symbol)
		);
	});
}
