import {playDialogue} from '../model/dialogue.js';
import {withStandardIo} from '../model/standard-io.js';
import type {Turn} from '../model/turn.js';
import {requestFor, reviewOutlook} from '../session/deal.js';
import type {GameOptions} from '../session/game-options.js';
import {openDeck} from '../session/open-deck.js';
import {Sitting} from '../session/sitting.js';
import type {Workspace} from '../session/workspace.js';
import {plural} from '../support/text.js';
import {noCardsIn, readDecks} from './deck-files.js';
import {print, tell} from './output.js';

function explanationOf({isCorrect, verdict, card}: Turn): string[] {
	if (isCorrect) return verdict.outcome === 'slip' ? [`Mind the spelling: ${verdict.expected}`] : [];
	return [`The answer is: ${card.answer}`, ...(card.note ? [`Note: ${card.note}`] : [])];
}

export async function playPlain(
	path: string,
	workspace: Workspace,
	options: GameOptions,
	explains = false,
): Promise<void> {
	const {progress} = workspace;
	const request = requestFor(
		readDecks(path, file => openDeck(file, progress)),
		options,
	);
	if (request.decks.length === 0) throw noCardsIn(path);
	const sitting = new Sitting(workspace, request);
	if (sitting.suspendedCount > 0) tell(`${plural(sitting.suspendedCount, 'suspended card')} left out.`);

	let toldFailure: string | undefined;
	const tellFailure = (): void => {
		if (progress.failure && progress.failure !== toldFailure) tell(`Not saving: ${progress.failure}`);
		toldFailure = progress.failure;
	};
	tellFailure();
	if (sitting.step.prompt) {
		await withStandardIo(io =>
			playDialogue(sitting, io, turn => {
				tellFailure();
				return explains ? explanationOf(turn) : [];
			}),
		);
		sitting.finish();
	} else {
		print('Nothing is due.');
	}
	if (options.mode === 'review' && (progress.saves || sitting.answers.length === 0)) {
		for (const remark of reviewOutlook(workspace, request).remarks) print(remark);
	}
}
