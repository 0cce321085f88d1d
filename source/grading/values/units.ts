import {lazy} from '../../support/collections.js';

/** Symbol, power of ten and name. */
const prefixes =
	'T 12 tera, G 9 giga, M 6 mega, k 3 kilo, h 2 hecto, d -1 deci, c -2 centi, m -3 milli, μ -6 micro, u -6 micro, mc -6 micro, n -9 nano, p -12 pico, f -15 femto';

/** Symbols, then after the colon the names. The first name stands for the unit. */
const metric = `m: metre meter, g: gram gramme, s sec secs: second, L l: litre liter, mol: mole, M: molar, A: ampere amp, V: volt, W: watt,
	J: joule, N: newton, Pa: pascal, Hz: hertz, Ω: ohm, F: farad, C: coulomb, T: tesla, K: kelvin, eV: electronvolt, cal: calorie,
	B: byte, b: bit, Eq: equivalent, Gy: gray, Sv: sievert, Bq: becquerel, H: henry, Wh: watthour, bar: bar, Da: dalton, Osm: osmole`;

const plain = `%: percent pct, °C ℃ degC: celsius centigrade, °F ℉ degF: fahrenheit, ° deg: degree, rad: radian, Å: angstrom,
	min mins: minute, h hr hrs: hour, d: day, wk: week, mo: month, y yr yrs: year, in: inch inches, ft: foot feet, yd: yard, mi: mile,
	lb lbs: pound, oz: ounce, gal: gallon, kt kts: knot, atm: atmosphere, mmHg: mmhg, bpm: bpm, mph: mph, rpm: rpm, dB: decibel,
	ppm: ppm, IU: iu, $ USD: dollar, € EUR: euro, £ GBP: sterling, ¥ JPY: yen, AU au: au, ly: lightyear, cc: cc, kph: kph`;

export type Unit = {name: string; power: number};

const tables = lazy(() => {
	const bySymbol = new Map<string, Unit>();
	const byName = new Map<string, Unit>();
	const add = (entry: string, [symbol = '', power = '0', prefix = '']: string[]): void => {
		const [symbols = [], names = []] = entry.split(': ').map(list => list.split(' '));
		const unit = {name: names[0] ?? '', power: Number(power)};
		for (const own of symbols) bySymbol.set(symbol + own, unit);
		// As in kilohm and megohm.
		for (const own of names)
			for (const start of [prefix, /^[aeo]/.test(own) ? prefix.slice(0, -1) : prefix]) byName.set(start + own, unit);
	};
	for (const entry of metric.split(/,\s+/))
		for (const prefix of [...prefixes.split(', '), '']) add(entry, prefix ? prefix.split(' ') : []);
	for (const entry of plain.split(/,\s+/)) add(entry, []);
	return {bySymbol, byName};
});

/** By its symbol in just this case, or by its name. */
export function unitCalled(word: string): Unit | undefined {
	const {bySymbol, byName} = tables();
	const name = word.toLowerCase();
	return bySymbol.get(word) ?? byName.get(name) ?? byName.get(name.replace(/s$/, ''));
}

/** Whether a symbol in another case can only mean this one. `mhz` is taken for MHz, and `mw` is neither mW nor MW. */
export function isCarelessFor(typed: string, symbol: string): boolean {
	if (typed.toLowerCase() !== symbol.toLowerCase()) return false;
	// A capital is typed on purpose, so one that makes another unit means that unit.
	if (typed !== typed.toLowerCase() && unitCalled(typed)) return false;
	if (typed.length === 1 || /^[kmgt]?(?:hz|b)$/i.test(typed)) return true;
	return !unitCalled(typed) && (typed[0] === symbol[0] || !/^m/i.test(typed) || typed === typed.toUpperCase());
}
