// Superscripts and subscripts in Unicode, which has small forms of only some characters.

export type Level = 'sup' | 'sub';

function pairs(plain: string, small: string): Map<string, string> {
	const forms = [...small];
	return new Map([...plain].map((character, index) => [character, forms[index] as string]));
}

const smallForms: Record<Level, Map<string, string>> = {
	sup: pairs(
		"0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW⊤∘°′″'*∗†®™",
		'⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂᵀ°°′″′**†®™',
	),
	sub: pairs('0123456789+-−–=()aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'),
};

/** Nothing if a character has no small form. Marks of private use pass through. */
export function inSmallForms(text: string, level: Level): string | undefined {
	const forms = Array.from(text, character =>
		/\p{Co}/u.test(character) ? character : smallForms[level].get(character),
	);
	return forms.includes(undefined) ? undefined : forms.join('');
}

/** `n+1` as `ⁿ⁺¹`. Without small forms it is `^(q+1)`, since `^q+1` would say something else. */
export function asScript(text: string, level: Level, isFollowed = true): string {
	const tight = text.trim().replaceAll(/ ?([+−=-]) ?/g, '$1');
	const isBare = !isFollowed && [...tight].length === 1;
	return inSmallForms(tight, level) ?? `${level === 'sup' ? '^' : '_'}${isBare ? tight : `(${tight})`}`;
}
