import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		// These need Python. See `npm run test:anki`.
		exclude: ['test/real-anki/**'],
		setupFiles: ['test/support/setup.js'],
		// Only there to end a test that hangs. Speed is the benchmark's business.
		testTimeout: 180_000,
	},
});
