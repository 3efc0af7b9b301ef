import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

// No test is timed: this only ends one that hangs.
const testTimeout = 120_000

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    projects: [
      // These mock nothing, so a worker loads the rules once for all of its files.
      {
        test: {
          name: 'source',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{main,renderer}/**'],
          isolate: false,
          testTimeout,
        },
      },
      { test: { name: 'renderer', include: ['test/renderer/**/*.test.ts'], testTimeout } },
      // The command line and worker threads run from the build.
      { test: { name: 'main', include: ['test/main/**/*.test.ts'], globalSetup: 'test/main/setup.ts', testTimeout } },
    ],
  },
})
