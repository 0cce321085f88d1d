// What a field's name says about its part on a card.

const answer =
	/^(?:(?:correct|right|the)[ _-]?)?(?:back|answer|ans|a|solution|rückseite|antwort|lösung|reverso|respuesta|verso|réponse|resposta|retro|risposta|ответ|оборот|背面|答案|裏面|解答|뒷면|정답)(?:[ _-]?(?:side|text|1))?$/i;

const meaning =
	/answer|meaning|definition|translat|gloss|keyword|paraphrase|english|bedeutung|übersetzung|significado|traduc|перевод|释义|意思|意味|翻译/i;

const sideNote =
	/example|sentence|beispiel|ejemplo|exemple|例句|例文|picture|image|bild|photo|audio|sound|note|extra|comment|remark|source|reference|mnemonic|hint|ipa|pronunc|phonetic|音标|pitch|explanation|context|part.of.speech|^pos$|gender|^also$/i;

const bookkeeping =
	/freq|rank|sort|index|number|level|^(?:id|no\.?|nr|key|tags?|lesson|chapter|unit|url|choices|options)$|^(?:is|has|add)[A-Z_ ]/i;

export function isAnswerName(name: string): boolean {
	return answer.test(name);
}

/** It stands before a noun, and is learnt with it. */
export function isArticleName(name: string): boolean {
	return /^(?:article|artikel|artículo|articolo|artigo)/i.test(name);
}

/** That of a field such as an id or a rank. */
export const leastLikeness = -6;

/** Higher for a field that is more likely to answer its card. */
export function answerLikeness(name: string): number {
	if (isAnswerName(name)) return 5;
	if (bookkeeping.test(name) || isArticleName(name)) return leastLikeness;
	return sideNote.test(name) ? -3 : Number(meaning.test(name)) * 2;
}
