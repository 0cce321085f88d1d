import {type PathFinder, plainAnswer, plainQuestion} from '../model/asking.js';
import {type Io, questionLines} from '../model/dialogue.js';
import {picksIn} from '../model/options.js';
import {describeCategory} from '../model/score.js';
import {describeTally, type Result, talliesByCategory} from '../play/result.js';
import type {Sitting} from '../play/sitting.js';
import {plural} from '../support/text.js';

const marks = {right: 'Correct!', wrong: 'Incorrect.', unanswered: 'No answer.', 'to be marked': 'To be marked.'};

/** A test line by line. It is handed in after its last question, or when the input ends. */
export async function sitPlain(sitting: Sitting, io: Io, findPath: PathFinder, onAnswer: () => void): Promise<Result> {
	const say = (...lines: string[]): void => {
		for (const line of lines) io.say(line);
	};
	const {questions} = sitting;
	say(`Welcome! You're playing with ${plural(questions.length, 'card')}.`, '-'.repeat(49));
	say('This is a test. Its answers are marked at the end. An empty line skips a question.');
	for (const [index, question] of questions.entries()) {
		const {card, options} = question;
		say(`This is card number ${index + 1} out of ${questions.length}.`, ...questionLines(question, findPath));
		const line = await io.ask();
		if (typeof line !== 'string') break;
		sitting.answer(index, (options && line.trim() !== '' && picksIn(line, card, options)) || line);
		onAnswer();
	}

	const result = sitting.handIn();
	say(...result.remarks, '****** Game over! ******', ...describeTally(result));
	say(...talliesByCategory(result).map(({category, percent}) => describeCategory(category, percent)));
	for (const {card, number, guess, mark} of result.answers) {
		say('', `${number}. ${plainQuestion(card, findPath)}`);
		say(guess === '' ? marks[mark] : `${marks[mark]} You gave: ${guess}`, ...plainAnswer(card, findPath));
	}
	return result;
}
