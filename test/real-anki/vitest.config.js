import {defineConfig} from 'vitest/config';
import common from '../../vitest.config.js';

export default defineConfig({
	test: {...common.test, include: ['test/real-anki/*.test.ts'], exclude: [], globalSetup: 'test/real-anki/install.js'},
});
