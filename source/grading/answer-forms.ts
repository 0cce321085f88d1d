import {collapseSpaces} from '../support/text.js';
import {asides, superscripts} from './tokens.js';

/** `Iron (III)`, `sin (x)` and `O (n log n)` would mean something else without their brackets. */
const essentialAside = /^(?:.|[IVX]+)$/;

// Words of three letters or more, not in capitals: that leaves out km/h, TCP/IP and and/or.
const slashedWords = /^\p{L}[\p{Ll}\p{M}]{2,}(?: ?\/ ?\p{L}[\p{Ll}\p{M}]{2,})+$/u;
const unit = /\/ ?(?:sec|second|min|minute|hour|day|year|mol|mole|litre|liter|metre|meter|gallon)$/i;

function withoutAsides(answer: string): string {
	return collapseSpaces(
		answer.replaceAll(asides, (aside, inner: string, index: number) =>
			index === 2 || essentialAside.test(inner) ? aside : '',
		),
	);
}

function partsOf(answer: string, anyPart: boolean): string[] {
	// Commas inside brackets or a number don't separate parts.
	const parts = anyPart ? answer.split(/(?:;|,(?!\d{3})| \/ )(?![^()]{0,200}\))/).map(part => part.trim()) : [answer];
	return parts.flatMap(part => {
		const bare = withoutAsides(part);
		return [part, bare, ...(slashedWords.test(bare) && !unit.test(bare) ? bare.split(/ ?\/ ?/) : [])];
	});
}

/** The ways of writing an answer that all count as that answer, the full one first. */
export function answerForms(answer: string, anyPart = false): string[] {
	const forms = [
		answer,
		withoutAsides(answer),
		...partsOf(answer, anyPart),
		// After a capitalised word, a space before a dot or a hyphen is a typing error and not a command's argument.
		answer.replace(/^(\p{Lu}\p{L}+) (\.$|-\p{Ll}{4})/u, '$1$2'),
		// Few keyboards have the ² of m².
		answer.replaceAll(superscripts, (raised, index: number) =>
			/[a-z]/i.test(answer.charAt(index - 1)) && /^[²³]$/.test(raised) ? raised.normalize('NFKC') : raised,
		),
	];
	return [...new Set(forms)].filter(form => form !== '');
}
