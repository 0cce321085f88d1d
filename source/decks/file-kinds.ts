import {extname} from 'node:path';
import {deckExtensions} from './formats/index.js';

export type FileKind = 'deck' | 'anki-package' | 'workbook' | 'other-workbook' | 'sync' | 'other';

const endings: ReadonlyArray<[FileKind, readonly string[]]> = [
	['deck', deckExtensions],
	['anki-package', ['.apkg', '.colpkg']],
	['workbook', ['.xlsx', '.xlsm']],
	['other-workbook', ['.xls', '.ods', '.numbers']],
	['sync', ['.jsonl']],
];

export function extensionOf(path: string): string {
	return extname(path).toLowerCase();
}

const kinds = new Map(endings.flatMap(([kind, extensions]) => extensions.map(extension => [extension, kind] as const)));

export function kindOf(path: string): FileKind {
	return kinds.get(path.slice(path.lastIndexOf('.')).toLowerCase()) ?? 'other';
}
