// The words that people put over a column or use as a JSON key.

import {languageCalled} from '../../grading/languages/names.js';
import type {FieldName} from '../../model/note.js';
import {groupBy} from '../../support/collections.js';
import {foldLetters} from '../../support/text.js';

// Each list runs from the surest name to the least sure, which settles it when a file has two.
const wordings: Record<Exclude<FieldName, 'tags'>, string> = {
	question: `question questiontext front fronttext frontside cardfront q prompt term riddle clue word phrase expression
		vocab vocabulary concept keyword side1 sidea field1 kanji hanzi character country state element acronym abbreviation command shortcut
		pregunta anverso frente termino palabra frage vorderseite begriff wort recto mot terme domanda fronte latoa termine
		parola pergunta termo palavra vraag voorkant woord pytanie fraga kerdes otazka sporsmal soru вопрос слово термин 問題 質問 表 単語
		问题 正面 单词 질문 문제 단어`,
	answer: `answer correctanswer answerkey correctoption correctindex answerindex answertext acceptableanswer rightanswer back backtext backside cardback a definition
		meaning translation solution response correct side2 sideb field2 capital symbol description standsfor respuesta reverso
		definicion significado traduccion antwort ruckseite bedeutung ubersetzung verso reponse traduction risposta retro
		latob definizione traduzione resposta definicao traducao antwoord achterkant vertaling odpowiedz svar valasz jelentes odpoved cevap ответ
		перевод определение 答え 回答 解答 裏 意味 答案 背面 答 정답 답 뜻`,
	category: `category topic subject deck tag section chapter unit lesson theme group categoria tema kategorie thema
		categorie argomento kategoria kategori категория тема カテゴリ カテゴリー 分类 类别 분류`,
	also: 'also alternative alternate alt alias aliases accept accepted acceptedanswer alternativeanswer synonym',
	wrong: 'wrong wronganswer incorrect incorrectanswer distractor option choice',
	hint: 'hint tip pista hinweis indice',
	note: 'note explanation extra backextra comment remark nota notiz',
};

const known = new Map(
	Object.entries(wordings).flatMap(([field, words]) =>
		words.split(/\s+/).map((word, rank) => [word, {field: field as FieldName, rank}] as const),
	),
);

function simplify(name: string): string {
	return foldLetters(name.slice(0, 60))
		.replace(/(?<=\S)\s+[-–]\s.*/s, '')
		.replace(/\(.*/s, '')
		.replace(/(?<=\w) ?#$/, 'id')
		.replaceAll(/[\s_#*:.`\p{Extended_Pictographic}-]|\ufe0f/gu, '');
}

function recognise(name: string): {field: FieldName; rank: number} | undefined {
	const word = simplify(name);
	const singular = word.length > 3 ? word.replace(/ies$/, 'y').replace(/s$/, '') : word;
	return known.get(word) ?? known.get(singular) ?? known.get(word.replace(/(?<=wrong|distractor|answer)[\da-f]$/, ''));
}

const optionWord =
	/^(?:(?:answer)?(?:option|choice)|opt|possibleanswer|opcione?|opcao|opcoe|opzion[ei]|optionen|alternativa|choix|proposition|auswahl|optie|вариант|选项|選択肢|보기)s?$/;

/** A head such as `Opción 2`, `Answer B` or `C`, as its word and its place from 1. */
function numberedHead(name: string): {word: string; place: number} | undefined {
	const [, word, mark] = /^(.*)([\da-h])$/.exec(simplify(name).replace(/\)$/, '')) ?? [];
	return word === undefined || !mark ? undefined : {word, place: Number(mark) || 'abcdefgh'.indexOf(mark) + 1};
}

export function namesKey(name: string): boolean {
	return /^(?:is)?(?:correct|right|richtig|bonne|правильн|正解|正确|정답)|correc?t[ao]$|^(?:answer)?key$|^(?:ans|losung|clave|gabarito)$/.test(
		simplify(name),
	);
}

/** The columns that list a quiz's options. `Answer 1` and `A` do so only beside a column that says which is right. */
export function optionColumnsIn(names: readonly string[]): number[] {
	const heads = names.map(numberedHead);
	const runs = [...groupBy(heads.keys(), index => heads[index]?.word)].filter(([word, run]) => {
		if (word === undefined) return false;
		if (optionWord.test(word)) return true;
		const isInOrder = run.length > 1 && run.every((index, at) => heads[index]?.place === at + 1);
		const hasKey = names.some((name, index) => !run.includes(index) && (namesKey(name) || namesAnswer(name)));
		return isInOrder && hasKey && (word === '' || namesAnswer(word));
	});
	const listsAll = (name = ''): boolean =>
		optionWord.test(simplify(name)) || (simplify(name) === 'answers' && names.some(namesKey));
	return runs[0]?.[1] ?? [...names.keys()].filter(index => listsAll(names[index]));
}

const namesAnswer = (name: string): boolean => recognise(name)?.field === 'answer';

function withQuizColumns(names: readonly string[]): Array<ReturnType<typeof recognise>> {
	const options = optionColumnsIn(names);
	return names.map((name, index) => {
		if (options.includes(index)) return {field: 'wrong', rank: 0};
		return options.length > 0 && namesKey(name) ? {field: 'answer', rank: -1} : recognise(name);
	});
}

/** A head over what words mean: a language, or a word such as `Translation`. */
export function namesMeanings(name: string): boolean {
	return (
		languageNamedBy(name) !== undefined || /meaning|translation|definition|bedeutung|traduc|意味/.test(simplify(name))
	);
}

/** `Answer` and `Back` can mean nothing else, unlike `Description` or a language. */
export function namesSideOutright(name: string): boolean {
	return /^(?:question|answer|front|back|q|a)(?:text)?$|^correctanswer$/.test(simplify(name));
}

export function languageNamedBy(name: string): string | undefined {
	return languageCalled(simplify(name).replace(/(?<=.)(?:word|phrase|term|translation|meaning)s?$/, ''));
}

/** The field that each name stands for, or nothing when they don't name both a question and an answer. */
export function fieldsNamedBy(names: readonly string[]): Array<FieldName | undefined> | undefined {
	const hasSides = (fields: unknown[]): boolean => fields.includes('question') && fields.includes('answer');
	const fields = likelyFields(names);
	if (hasSides(fields)) return fields;
	// A reading is a side only when there is nothing better, as in `kanji,kana`.
	const withReadings = names.some(namesReading) ? likelyFields(names, true) : [];
	return hasSides(withReadings) ? withReadings : undefined;
}

/** The fields that the names stand for, whether or not both sides are among them. */
export function likelyFields(names: readonly string[], usesReadings = false): Array<FieldName | undefined> {
	const matches = withQuizColumns(names);
	const fields = matches.map((match, index) => {
		if (!match || match.field === 'also' || match.field === 'wrong') return match?.field;
		const isBeaten = matches.some(
			(other, at) =>
				other?.field === match.field && (other.rank < match.rank || (other.rank === match.rank && at < index)),
		);
		return isBeaten ? undefined : match.field;
	});
	// Languages fill the sides that are still unnamed. `Spanish,español` names one language twice: that is a card.
	const used = new Set<string>();
	for (const [index, name] of names.entries()) {
		const language = usesReadings && namesReading(name) ? String(index) : languageNamedBy(name);
		if (language === undefined || used.has(language)) continue;
		used.add(language);
		fields[index] ??= (['question', 'answer'] as const).find(side => !fields.includes(side));
	}
	// Beside a term and nothing else, an explanation is the answer.
	if (fields.includes('note') && !fields.includes('answer')) fields[fields.indexOf('note')] = 'answer';
	return fields;
}

export function namesTags(name: string): boolean {
	return /^(?:tags?|labels|etiquetas|schlagworter)$/.test(simplify(name));
}

/** What programs keep beside a card, which a learner has no wish to see. */
export function namesBookkeeping(name: string): boolean {
	const kept =
		/^(?:(?:card|note|deck|question|user|g?u|uu)?id|no|nr|num|number|index|type|(?:created|updated|modified)(?:at)?|timelimit|timeinseconds|questiontype|due|interval|ease|reps|lapses|)$/;
	return kept.test(simplify(name));
}

export function namesSide(name: string): boolean {
	return /^(?:question|answer)$/.test(recognise(name)?.field ?? '');
}

export function namesReading(name: string): boolean {
	return /^(?:readings?|kana|hiragana|katakana|furigana|romaji|pinyin|jyutping|romani[sz]ation|transliteration|読み|よみ|かな|ふりがな|拼音)$/.test(
		simplify(name),
	);
}

export function namesArticle(name: string): boolean {
	return /^(?:article|artikel|articulo|articolo|artigo|lidwoord|gender|genus|genero|genre)$/.test(simplify(name));
}

export function namesEnglish(name: string): boolean {
	return languageNamedBy(name) === 'en';
}

/** `Command` and `Description` may head any table. `Question` and `Answer`, or two languages, head cards. */
export function namesSideSurely(name: string): boolean {
	const anyTable =
		/^(?:prompt|expression|concept|keyword|character|country|state|element|acronym|abbreviation|command|shortcut|response|solution|correct|capital|symbol|description|standsfor)s?$/;
	return (
		(namesSide(name) || namesReading(name) || languageNamedBy(name) !== undefined) && !anyTable.test(simplify(name))
	);
}

const otherHeadings = new Set(
	`date year event name example sentence plural singular level verb noun adjective infinitive past participle pastsimple
	simplepast pastparticiple partofspeech pos pronunciation ipa author title formula value unit drug class function person
	inventor invention quantity jahr datum ereignis fecha ano evento annee evenement`.split(/\s+/),
);

/** Whether a word is one that people put over a column. */
export function isHeadingWord(name: string): boolean {
	if (name.includes('/')) return name.split('/', 3).some(isHeadingWord);
	const isKnown =
		recognise(name) !== undefined || languageNamedBy(name) !== undefined || otherHeadings.has(simplify(name));
	return simplify(name).length > 1 && (isKnown || namesBookkeeping(name) || namesReading(name) || namesArticle(name));
}
