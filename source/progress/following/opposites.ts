// Words that turn a question into its opposite. They are English, and given in lower case.

const upward =
	/^(?:increas|rais|ris(?:e|ing)|elevat|high|large|bigg|long|fast|strong|stimulat|activat|promot|gain|maxim|agonist|dilat|(?:most|more|above|before|best|true|right|upper|positive|pros?|for|causes?|opens?|starts?|acid|input|benefits?)$)/;

const downward =
	/^(?:decreas|lower|fall|reduc|lowest|small|short|slow|weak|inhibit|suppress|prevent|minim|antagonist|constrict|(?:least|less|low|lose|loss|below|after|worst|false|left|negative|cons?|against|closes?|stops?|base|output|risks?|drawbacks?)$)/;

const prefix = /^(?:un|in|im|il|ir|dis|non|an?|anti|de|ex|hyper|hypo|over|under|pre|post|endo|exo)(?=.{4})/;

/** As with `safe` and `unsafe`, or `hypertension` and `hypotension`. */
function differByPrefix(one: string, other: string): boolean {
	const stem = one.replace(prefix, '');
	const otherStem = other.replace(prefix, '');
	return stem === other || one === otherStem || stem === otherStem;
}

/** Whether a word that only one of the texts has is the opposite of one that only the other has. */
export function areOpposites(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
	const gone = [...one].filter(word => !other.has(word));
	const come = [...other].filter(word => !one.has(word));
	const turns = (from: RegExp, to: RegExp): boolean =>
		gone.some(word => from.test(word)) && come.some(word => to.test(word));
	return (
		turns(upward, downward) ||
		turns(downward, upward) ||
		gone.some(word => come.some(added => differByPrefix(word, added)))
	);
}

/** Of two opposites, it is true for one. That tells them apart when only a count of such words is known. */
export function isContrary(word: string): boolean {
	return downward.test(word) || /^(?:un|dis|non|hypo|anti).{4}/.test(word);
}
