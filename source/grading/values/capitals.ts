// In chemistry a capital makes another substance: CO is carbon monoxide, and Co is cobalt.

const elements = new Set(
	`H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd
	Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac
	Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og`.split(/\s+/),
);

/** Each of these is both an element and a compound that learners meet. */
const twoSubstances = /^(?:co|hf|no)$/;

function isFormula(letters: string): boolean {
	return letters.split(/(?=[A-Z])/).every(symbol => elements.has(symbol));
}

/** For a tidy guess that is the answer but for its case. */
export function changesSubstanceByCase(guess: string, answer: string, question: string): boolean {
	const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
	const typed = wordsIn(guess);
	const expected = wordsIn(answer);
	const isChemistry = /formula|symbol|element|oxide|molecule|compound|\bgas/i.test(question) || /\d/.test(answer);
	return expected.some((letters, index) => {
		const other = typed[index] ?? '';
		if (other === letters || other.toLowerCase() !== letters.toLowerCase() || !isFormula(letters)) return false;
		if (/^(?:no|in|si)$/i.test(letters) && !isChemistry) return false;
		return isFormula(other) || (guess === other && twoSubstances.test(guess));
	});
}
