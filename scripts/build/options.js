/** What every bundle has. */
export const commonOptions = {
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20.19',
	mainFields: ['module', 'main'],
	outdir: 'dist',
	metafile: true,
	logLevel: 'warning',
};
