import { availableParallelism } from 'node:os'
import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './test/e2e/harness/setup.ts',
  fullyParallel: true,
  // A test often waits for its app, so there is one more than there are cores. Outside Linux the windows are real, and
  // would share the screen and the clipboard.
  workers: process.platform === 'linux' ? Math.min(availableParallelism() + 1, 8) : 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
