import { defineConfig } from 'vitest/config'

// No test is timed: this only ends one that hangs.
const testTimeout = 120_000

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'source', include: ['test/**/*.test.ts'], exclude: ['test/main/**'], testTimeout } },
      // The command line and worker threads run from the build.
      { test: { name: 'main', include: ['test/main/**/*.test.ts'], globalSetup: 'test/main/setup.ts', testTimeout } },
    ],
  },
})
