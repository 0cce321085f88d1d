import {createRequire} from 'node:module';
import {dirname, join} from 'node:path';

/** The path of a file that ships with the package, whether this runs from the source or from the bundle. */
export function packageFile(...path: string[]): string {
	return join(dirname(createRequire(import.meta.url).resolve('#manifest')), ...path);
}
