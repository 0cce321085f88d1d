import type {DeckFile} from '../../decks/deck-file.js';

function nameOf(levels: readonly string[]): string {
	return levels
		.flatMap(level => level.split('::'))
		.map(level => level.replaceAll(/^[:\s]+|[:\s]+$/g, '') || '-')
		.join('::');
}

/** The Anki deck for a category of a deck file. Folders and the file are the decks above it. */
export function ankiDeckOf(
	{folders, name, category: ownCategory, settings, importMark}: DeckFile,
	category: string,
): string {
	const top = importMark
		? [importMark.deck]
		: [...(folders.at(-1)?.split('/') ?? []), settings.title ?? name.split('/').at(-1) ?? ''];
	return nameOf(category === ownCategory || category === importMark?.deck ? top : [...top, category]);
}
