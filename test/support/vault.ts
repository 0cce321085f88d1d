import {Catalogue} from '../../source/catalogue/catalogue.js';
import {openProfile} from './profile.js';
import {scratch} from './scratch.js';

export function vault(size = 120) {
	const notes = Array.from({length: size}, (_, n) => [`note ${n}.md`, `Thought ${n}.`]);
	const folder = scratch({
		...Object.fromEntries(notes),
		'.obsidian/app.json': '{}',
		'cards.md': '#flashcards\ndog::perro\n',
		'untagged.md': 'cat::gato\n',
	});
	const profile = openProfile(scratch());
	const open = () => new Catalogue(folder, profile);
	return {folder, profile, open};
}
