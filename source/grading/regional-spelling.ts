import {looksTechnical} from './technical-words.js';
import {lookUp} from './word-list.js';

const toAmerican: ReadonlyArray<[RegExp, string]> = [
	[/ou(?=[rl]|st)/g, 'o'],
	[/([iy])s(?=[aei])/g, '$1z'],
	[/([^aeiou])re(?=s?$)/, '$1er'],
	[/([^aeiou])re(?=d$)/, '$1ere'],
	[/[ao]e(?=[^d])/g, 'e'],
	[/ll/g, 'l'],
	[/ogue(?=s?$)/, 'og'],
	[/(en|ti)c(?=e|ing)/g, '$1s'],
	[/mme(?=s?$)/, 'm'],
	[/e(?=ment|able|ing|ry$|y$)/g, ''],
	[/ph/g, 'f'],
	[/ough/g, 'ow'],
	[/augh/g, 'af'],
	[/que(?=s?$)/, 'ck'],
	[/^sc(?=e)/, 'sk'],
	[/inium$/, 'inum'],
];

// Pairs that follow no pattern.
const irregular: Record<string, string> = {
	grey: 'gray',
	tyre: 'tire',
	kerb: 'curb',
	cosy: 'cozy',
	pyjama: 'pajama',
	moustache: 'mustache',
	aeroplane: 'airplane',
	manoeuvre: 'maneuver',
	doughnut: 'donut',
	artefact: 'artifact',
};

function americanise(word: string): string {
	const regular = word.replace(/^.+?(?=s?$)/, stem =>
		Object.hasOwn(irregular, stem) ? (irregular[stem] ?? stem) : stem,
	);
	return toAmerican.reduce((spelling, [british, american]) => spelling.replace(british, american), regular);
}

/** True for `colour` and `color`. The patterns alone would also pair `four` with `for`, so the list has to agree. */
export function areRegionalSpellings(one: string, other: string): boolean {
	if (americanise(one) !== americanise(other)) return false;
	const kinds = [lookUp(one), lookUp(other)];
	const isIrregular = [one, other].some(word => Object.hasOwn(irregular, word.replace(/s$/, '')));
	// The list lacks some British spellings with ae or oe, such as foetus.
	const [long = '', short = ''] = [one, other].sort((left, right) => right.length - left.length);
	if (long.length > 5 && long.replace(/[ao]e(?=..)/, 'e') === short && !lookUp(long))
		return !!lookUp(short) || looksTechnical(short);
	return (isIrregular || kinds.includes('regional')) && !kinds.includes(undefined);
}
