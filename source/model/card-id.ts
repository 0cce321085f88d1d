import {hash} from 'node:crypto';
import {collapseSpaces} from '../support/text.js';

export type CardId = string & {readonly brand: 'CardId'};

export type CardText = {readonly question: string; readonly answer: string};

/** Part of the stored format: a change here would part every card from its history. */
export function cardIdOf({question, answer}: CardText): CardId {
	const text = `${collapseSpaces(question)}\n${collapseSpaces(answer)}`.normalize('NFC');
	return hash('sha256', text).slice(0, 16) as CardId;
}

export function reversedIdOf({question, answer}: CardText): CardId {
	return cardIdOf({question: answer, answer: question});
}
