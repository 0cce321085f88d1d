import type {Language} from './language.js';

export const italian: Language = {
	code: 'it',
	looksLike:
		/[òìù]$|tà$|zz|gli|zion[ei]$|(?:are|ere|ire|ato|ata|ito|iamo|[aei]v[aoi]|[aeo]no|ate|sti|ste|mmo|ssi|rei|[ct]{2}[oi]|ll[oi]|gg?i[oa]|[cg]h[ei])$|^(?:il|lo|gli|di|che|per)$/,
	letters: 'àèòùìé',
	articles: ['il', 'lo', 'la', 'i', 'gli', 'le', "l'", 'un', 'uno', 'una'],
	// parlò, finì, poté
	tellingAccent: /[òì]$|(?<!ch|tr)é$/,
	// nono and nonno, parleremo and parleremmo
	tellingLetters: /^.{0,3}(.)\1.{0,2}$|mmo$/,
};
