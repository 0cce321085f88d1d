// Words of medicine and science are built of parts, and two that differ in a part are two terms.

import {lazy} from '../support/collections.js';
import {differenceOf} from './slip-cost.js';
import {lookUp} from './word-list.js';

const beginnings = `ab ad ambi ante anti bi brachy brady contra de di dys ecto en endo epi eu ex exo extra hemi hetero hex hexa
	homeo homo hyper hypo in infra inter intra intro iso macro mega meso meta micro milli mono multi neo oligo ortho
	para penta per peri poly post pre pro quadri re retro semi sub super supra tachy tetra trans tri ultra uni af ef
	em im pan syn sym ana cata dia`;

const roots = `aden adren angi aort arteri arthr ather blephar brachi branchi bronch card carp cephal cerebell cerebr cervic chol chondr
	col colp cost crani cyst cyt dactyl derm duoden encephal enter fibr gastr gingiv gloss gluc glut glyc hem hepat hist
	hydr hyster ile ili jejun kal calc kerat lapar laryng lith lymph mamm mast mening metr myc myel myo myx natr
	necr nephr neur ocul odont oophor ophthalm orch oste oto pancreat perine perone periton phall pharyng phleb phren pleur pneum
	proct prostat psych pulmon pyel pylor pyo rhin rect sacr salping sarc scler splen spondyl stern tars thorac thromb thym thyr
	trache ureter urethr uter uvul uve vas vesic viscer ferri ferro cupri cupro meth eth prop but tensin toxin`;

const endings = `algia aemia emia uria cele centesis blast clast cyte desis dynia ectasia ectasis ectomy otomy ostomy genesis genic
	gram graph graphy iasis itis osis ism ist oma lysis lytic logy malacia megaly meter metry oid opia pathy penia pepsia pexy
	phagia phasia phonia plasia plegia phage phase phil philia philic phobia phobic plasty plasm plast pnea poiesis ptosis
	rrhage rrhagia rrhaphy rrhea rrhexis scope scopy stasis static stenosis tonic topic toxic tripsy trophic trophy tropic tropy
	trophin tropin tome ase ose ane ene yne anol anal anone ide ite ate ous ic us um al amine amide imine mycin micin`;

const parts = lazy(() => ({
	beginnings: beginnings.split(/\s+/),
	roots: roots.split(/\s+/),
	endings: endings.split(/\s+/),
}));

/** The endings of terms, and the stems by which drugs are named. */
const technical =
	/(?:itis|osis|[eo]mias?|omas?|tomy|pathy|plasty|graphy?|gram|scopy|algia|uria|[pl]{1,2}(?:ha|las|eg)[sg]?ia|cytes?|blasts?|cele|[lt]ic|[nrdt]ic|ous|[lrtn]ase|ose|ines?|ides?|ates?|[sl]one|[aeo]nol|olol|azole|ipine|pril|sartan|cillin|m[iy]cin|[aio]cin|[tr]in|mab|nib|vir|[ez]{1,2}pam|olam|afil|fen|oxin|formin|rel|ium|[lnrtv]al)$/;

/** Short words and those with accents are left out, as other languages have these endings too. */
export function looksTechnical(word: string): boolean {
	return /^[a-z]{7,}$/.test(word) && technical.test(word) && !/(?:[ae]ri?|[^aeiou]i)ate$|[^aeiou]ones$/.test(word);
}

/** Unlike `-ous` and `-ate`, these endings are not met in everyday words. */
export function isSpecialist(word: string): boolean {
	return looksTechnical(word) && !/(?:ous|ates?|al|ic|rel)$/.test(word);
}

/** The longest of the parts that a word has at one end. */
function partAt(word: string, list: readonly string[], has: (word: string, part: string) => boolean): string {
	return list.reduce((longest, part) => (part.length > longest.length && has(word, part) ? part : longest), '');
}

/** Whether the two differ by one known part standing for another, as hyper does for hypo. */
export function contrastsWith(typed: string, word: string): boolean {
	const {beginnings, roots, endings} = parts();
	const startOf = (text: string): string => partAt(text, beginnings, (whole, part) => whole.startsWith(part));
	const typedStart = startOf(typed);
	const start = startOf(word);
	// A short beginning is met by chance, so it counts only when the rest is the same.
	const isSureStart =
		Math.min(start.length, typedStart.length) > 3 || typed.slice(typedStart.length) === word.slice(start.length);
	if (typedStart && start && typedStart !== start && isSureStart && looksBuilt(word, start, typedStart)) return true;
	const endOf = (text: string): string => partAt(text, endings, (whole, part) => whole.endsWith(part));
	const typedEnd = endOf(typed);
	const end = endOf(word);
	const isSureEnd =
		Math.min(end.length, typedEnd.length) > 3 || typed.slice(0, -typedEnd.length) === word.slice(0, -end.length);
	if (
		typedEnd &&
		end &&
		typedEnd.replace('ae', 'e') !== end.replace('ae', 'e') &&
		isSureEnd &&
		looksBuilt(word, end, typedEnd)
	)
		return true;
	const onlyIn = (one: string, other: string): number[] =>
		roots.flatMap(root => (one.includes(root) && !other.includes(root) ? one.indexOf(root) : []));
	const places = onlyIn(word, typed);
	return looksBuilt(word, '', '') && onlyIn(typed, word).some(place => places.includes(place));
}

/** Drugs that look alike differ by a syllable, as prednisone and prednisolone do. One that is only repeated is a slip. */
export function differsBySyllable(typed: string, word: string): boolean {
	const {extra, missing} = differenceOf(typed, word);
	const syllable = extra.length > missing.length ? extra : missing;
	const isRepeated = [typed, word].some(text => text.includes(syllable + syllable));
	return (
		Math.abs(typed.length - word.length) > 1 &&
		syllable.length < 5 &&
		!isRepeated &&
		[typed, word].every(looksTechnical)
	);
}

/** In an everyday word, `presue` for `pursue` is a slip and no other term. */
function looksBuilt(word: string, part: string, typedPart: string): boolean {
	return (
		Math.min(part.length, typedPart.length) > 3 ||
		!lookUp(word) ||
		/(?:ase|ose|[aey]ne|ide|ite|an[oa]l)$/.test(part) ||
		(part === '' && looksTechnical(word))
	);
}
