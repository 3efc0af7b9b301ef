import { test as base, expect } from '@playwright/test'
import { App } from './app'

/** Gives each test an app to launch, and fails the test if a window or the log saw an error. */
export const test = base.extend<{ app: App }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  app: async ({}, use, info) => {
    const app = new App()
    await use(app)
    if (info.status !== info.expectedStatus) await app.screenshot(info.outputPath('failed.png')).catch(() => {})
    await app.quit()
    const errors = app.takeErrors()
    await app.dispose()
    expect(errors).toEqual([])
  },
})

export { App, expect }
