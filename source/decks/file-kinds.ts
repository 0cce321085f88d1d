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

export function kindOf(path: string): FileKind {
	return endings.find(([, extensions]) => extensions.includes(extensionOf(path)))?.[0] ?? 'other';
}
