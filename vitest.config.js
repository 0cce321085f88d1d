import {defineConfig} from 'vitest/config';

/** These need a pty, signals or symbolic links as Unix has them. scripts/check-windows.js plays on Windows instead. */
const forUnix = ['test/e2e/**', 'test/decks/links.test.ts'];

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		// These need Python. See `npm run test:anki`.
		exclude: ['test/real-anki/**', ...(process.platform === 'win32' ? forUnix : [])],
		setupFiles: ['test/support/setup.js'],
		// Only there to end a test that hangs. Speed is the benchmark's business.
		testTimeout: 180_000,
		hookTimeout: 180_000,
	},
});
