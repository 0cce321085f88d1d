import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {scratch} from '../../test/support/scratch.js';

const prose = 'A thought that links to [[another note]], with a ==highlight== and `std::vector` in it.\n\n'.repeat(12);

/** An Obsidian vault of 5,000 notes, 200 of them with cards, among 20,000 attachments. */
export function generateVault() {
	const vault = scratch({'.obsidian/app.json': '{}'});
	const write = (path, text) => {
		mkdirSync(dirname(join(vault, path)), {recursive: true});
		writeFileSync(join(vault, path), text);
	};
	for (let note = 0; note < 5000; note++) {
		const cards = Array.from({length: 20}, (_, card) => `Question ${card} of note ${note}::answer ${card}\n`);
		const body = note % 25 === 0 ? `#flashcards\n\n${cards.join('')}` : `status:: draft\n\n${prose}`;
		write(`Area ${note % 7}/Topic ${note % 49}/Note ${note}.md`, `# Note ${note}\n\n${body}`);
	}
	for (let file = 0; file < 20_000; file++) write(`Attachments/${file % 10}/Pasted image ${file}.png`, '');
	return vault;
}
